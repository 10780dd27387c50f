import { join } from "node:path"
import { parseJson } from "@lull/core/internal"
import { readText, replaceFile } from "./append/disk.ts"

// A cache only saves time, so one that cannot be read or written is as good as none.

export const cachePath = (home: string, name: string) => join(home, "cache", name)

export function readCache(home: string, name: string): unknown {
  try {
    return parseJson(readText(cachePath(home, name)) ?? "")
  } catch {
    return undefined
  }
}

export function writeCache(home: string, name: string, value: unknown): void {
  try {
    replaceFile(cachePath(home, name), JSON.stringify(value))
  } catch {}
}

/** A cache file whose value holds only for one digest: that of all it was made from. */
export function derived<Value>(home: string, name: string) {
  const isFor = (digest: string, stored: unknown): stored is [string, Value] =>
    Array.isArray(stored) && stored[0] === digest && stored.length === 2
  return {
    read(digest: string): Value | undefined {
      const stored = readCache(home, name)
      return isFor(digest, stored) ? stored[1] : undefined
    },
    write: (digest: string, value: Value) => writeCache(home, name, [digest, value]),
  }
}
