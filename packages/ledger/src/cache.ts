import { existsSync, statSync } from "node:fs"
import { join } from "node:path"
import { hashId, parseJson } from "@lull/core/internal"
import { attempt, readText, replaceFile } from "./append/disk.ts"

// A cache only saves time, so one that cannot be read or written is as good as none.

export const cachePath = (home: string, name: string) => join(home, "cache", name)

const textOf = (home: string, name: string) => attempt(() => readText(cachePath(home, name))) ?? ""

/** A cache must not bring back a home that was deleted. */
const store = (home: string, name: string, text: () => string): boolean =>
  existsSync(home) && (attempt(() => replaceFile(cachePath(home, name), text()) ?? true) ?? false)

export const readCache = (home: string, name: string): unknown => parseJson(textOf(home, name))

export const writeCache = (home: string, name: string, value: unknown): void =>
  void store(home, name, () => JSON.stringify(value))

/** Four bytes a step, since the status line runs this before the engine has compiled it. */
export function checksumOf(text: string): number {
  const length = Buffer.byteLength(text)
  const words = new Int32Array(Math.ceil(length / 4))
  Buffer.from(words.buffer).write(text)
  return words.reduce((sum, word) => Math.imul(((sum << 13) | (sum >>> 19)) ^ word, 0x27d4eb2f), length)
}

/**
 * A cache file whose value holds only for one key: that of all it was made from. The value is too large to
 * check field by field, so a checksum at the file's head tells whether it is still as it was written.
 */
export function checkedFile<Value>(home: string, name: string) {
  const headOf = (key: string, json: string) => `["${hashId(key)}-${checksumOf(json)}",`
  const sealed = (key: string, json: string) => `${headOf(key, json)}${json}]`
  return {
    read(key: string): Value | undefined {
      const text = textOf(home, name)
      const json = text.slice(text.indexOf(",") + 1, -1)
      return text.startsWith(headOf(key, json)) ? JSON.parse(json) : undefined
    },
    /** Differs whenever the file has been written. */
    stamp() {
      const stats = attempt(() => statSync(cachePath(home, name), { throwIfNoEntry: false }))
      return `${stats?.ino} ${stats?.mtimeMs}`
    },
    /** Tells whether it could. */
    write: (key: string, value: Value) => store(home, name, () => sealed(key, JSON.stringify(value))),
  }
}
