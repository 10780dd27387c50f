import { existsSync, readFileSync, statSync } from "node:fs"
import { join } from "node:path"
import { hashId, parseJson } from "@lull/core/internal"
import { attempt, replaceFile } from "./append/disk.ts"

// A cache only saves time, so one that cannot be read or written is as good as none.

export const cachePath = (home: string, name: string) => join(home, "cache", name)

const bytesOf = (home: string, name: string) =>
  attempt(() => readFileSync(cachePath(home, name))) ?? Buffer.alloc(0)

/** In ASCII alone, which becomes text again several times as quickly as UTF-8. */
const jsonOf = (value: unknown) =>
  JSON.stringify(value).replace(
    /[^\0-\x7f]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  )

/** A cache must not bring back a home that was deleted. */
const store = (home: string, name: string, text: () => string): boolean =>
  existsSync(home) && (attempt(() => replaceFile(cachePath(home, name), text()) ?? true) ?? false)

export const readCache = (home: string, name: string): unknown =>
  parseJson(bytesOf(home, name).toString("latin1"))

export const writeCache = (home: string, name: string, value: unknown): void =>
  void store(home, name, () => jsonOf(value))

/** Four bytes a step, since this runs before the engine has compiled it. */
export function checksumOf(bytes: Uint8Array): number {
  const words = new Int32Array(Math.ceil(bytes.length / 4))
  new Uint8Array(words.buffer).set(bytes)
  let sum = bytes.length
  for (let index = 0; index < words.length; index++)
    sum = Math.imul(((sum << 13) | (sum >>> 19)) ^ (words[index] ?? 0), 0x27d4eb2f)
  return sum
}

/**
 * A cache file whose value holds only for one key: that of all it was made from. The value is too large to
 * check field by field, so a checksum at the file's head tells whether it is still as it was written.
 */
export function checkedFile<Value>(home: string, name: string) {
  const headOf = (key: string, json: Uint8Array) => `["${hashId(key)}-${checksumOf(json)}",`
  const sealed = (key: string, json: string) => `${headOf(key, Buffer.from(json, "latin1"))}${json}]`
  return {
    read(key: string): Value | undefined {
      const bytes = bytesOf(home, name)
      const start = bytes.indexOf(",") + 1
      const json = bytes.subarray(start, -1)
      return bytes.toString("latin1", 0, start) === headOf(key, json)
        ? JSON.parse(json.toString("latin1"))
        : undefined
    },
    /** Differs whenever the file has been written. */
    stamp() {
      const stats = attempt(() => statSync(cachePath(home, name), { throwIfNoEntry: false }))
      return `${stats?.ino} ${stats?.mtimeMs}`
    },
    /** Tells whether it could. */
    write: (key: string, value: Value) => store(home, name, () => sealed(key, jsonOf(value))),
  }
}
