import { existsSync } from "node:fs"
import { join } from "node:path"
import { blake2s } from "@noble/hashes/blake2"
import { createFile } from "./disk.ts"
import { keyOf, machineOf } from "./home.ts"
import { type Location, locate } from "./repository.ts"

/** The ids of a project and, if the work is in a linked worktree, of that. */
export type Place = { readonly project: string; readonly folder?: string }

export type Names = {
  /** The ids for a working folder. Their paths are noted under `names/`. */
  readonly place: (folder: string) => Place
  /** The id of a file. Its path is kept nowhere. */
  readonly file: (path: string) => string
}

const ID_BYTES = 8
/** A long-running process starts its memory afresh at this size. */
const MAX_REMEMBERED = 10_000
/** An erasure may remove a note while a long-running process still works in its folder. */
const NOTE_AGAIN_MS = 1_000

function remembering<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, Value>()
  return (key) => {
    const value = known.get(key) ?? compute(key)
    if (known.size >= MAX_REMEMBERED) known.clear()
    known.set(key, value)
    return value
  }
}

/** On Windows, editors write `c:\a` or `c:/a` for what the system calls `C:\a`. */
const asSystemWrites = (path: string) =>
  /^[a-z]:[\\/]/i.test(path) ? path.charAt(0).toUpperCase() + path.slice(1).replaceAll("/", "\\") : path

/** Turns paths into the keyed hashes that events carry. */
export function namesIn(home: string): Names {
  let key: string | undefined
  const idOf = remembering((path) => {
    key ??= keyOf(home)
    // BLAKE2 is safe with the secret as a prefix, and `node:crypto` takes too long to load in a hook.
    return Buffer.from(blake2s(Buffer.from(`${key}\n${asSystemWrites(path)}`), { dkLen: ID_BYTES })).toString(
      "hex",
    )
  })
  const noted = (path: string) => {
    const id = idOf(path)
    const note = join(home, "names", machineOf(home), id)
    if (!existsSync(note)) createFile(note, `${path}\n`)
    return id
  }
  const memoryOf = remembering((folder): { at: Location; place?: Place; notedAt: number } => ({
    at: locate(folder),
    notedAt: 0,
  }))
  return {
    file: idOf,
    place(folder) {
      const memory = memoryOf(folder)
      if (memory.place && Math.abs(Date.now() - memory.notedAt) < NOTE_AGAIN_MS) return memory.place
      const { root, worktree } = memory.at
      memory.notedAt = Date.now()
      memory.place =
        root === worktree ? { project: noted(root) } : { project: noted(root), folder: noted(worktree) }
      return memory.place
    },
  }
}
