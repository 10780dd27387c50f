import { existsSync } from "node:fs"
import { basename, dirname, isAbsolute, join } from "node:path"
import type { FolderKind } from "@lull/core/internal"
import { blake2s } from "@noble/hashes/blake2"
import { createFile } from "./disk.ts"
import { keyOf, knownMachine, machineOf } from "./home.ts"
import { KIND_ENDING, kindText, noteFile, noteIn, pathOf, SINCE_ENDING } from "./notes.ts"
import { goneFolders, type Location, locate, real } from "./repository.ts"
import { type Occupant, occupantFinder } from "./successors.ts"

/** The ids of a project and, if the work is in a linked worktree, of that. */
export type Place = { readonly project: string; readonly folder?: string }

export type Names = {
  /** The ids for a working folder. Their paths are noted under `names/`. */
  readonly place: (folder: string) => Place
  /** @internal The same for work at an earlier time, when another repository may have stood there. */
  readonly placeAt: (folder: string, at: number) => Place
  /** @internal The id that it would give to the project at a root, with nothing noted. */
  readonly project: (root: string, at?: number) => string
  /** @internal The folders that `place` would note. */
  readonly locate: (folder: string) => Location
  /** The id of a file. Its path is kept nowhere. */
  readonly file: (path: string) => string
  /** @internal The same for a file on this machine, by whichever link its folder is reached. */
  readonly localFile: (path: string) => string
}

const ID_BYTES = 8
/** A long-running process starts its memory afresh at this size. */
const MAX_REMEMBERED = 10_000
/** An erasure may remove a note while a long-running process still works in its folder. */
const NOTE_AGAIN_MS = 1_000

export function remembering<Value>(compute: (key: string) => Value): (key: string) => Value {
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

/** What a project's root is, as far as a look at it tells. A bare repository is one for its worktrees. */
export function kindOf(root: string): FolderKind {
  if (!isAbsolute(root) || !existsSync(root)) return { is: "unknown" }
  return { is: [".git", "HEAD"].some((name) => existsSync(join(root, name))) ? "repository" : "folder" }
}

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
  const occupantOf = occupantFinder(home, idOf)

  function noted(path: string, { id, since }: Occupant, kind: () => FolderKind): string {
    const file = noteFile(home, machineOf(home), id)
    if (existsSync(file)) return id
    if (since) createFile(file + SINCE_ENDING, `${since}\n`)
    createFile(file + KIND_ENDING, kindText(kind()))
    createFile(file, `${path}\n`)
    return id
  }

  /** A folder that is gone still belongs to the repository or the worktree that it was noted in. */
  function recalled(folder: string): Location | undefined {
    for (const [depth, path] of goneFolders(folder).entries()) {
      const note = noteIn(home, knownMachine(home) ?? "", occupantOf(path, Infinity).id)
      if (note?.kind?.is === "worktree")
        return { root: pathOf(home, note.kind.project) ?? path, worktree: path }
      const isRepository = note !== undefined && (note.kind?.is ?? "repository") === "repository"
      if (isRepository || (note && depth === 0)) return { root: path, worktree: path }
    }
    return undefined
  }

  const memoryOf = remembering((folder): { at: Location; place?: Place; notedAt: number } => ({
    at: recalled(folder) ?? locate(folder),
    notedAt: 0,
  }))

  function placeAt(folder: string, at: number): Place {
    const { root, worktree } = memoryOf(folder).at
    const project = noted(root, occupantOf(root, at), () => kindOf(root))
    if (root === worktree) return { project }
    return { project, folder: noted(worktree, { id: idOf(worktree) }, () => ({ is: "worktree", project })) }
  }

  const realFolder = remembering(real)
  return {
    file: idOf,
    localFile(path) {
      const folder = dirname(path)
      const isLinked = isAbsolute(path) && realFolder(folder) !== folder
      return idOf(isLinked ? join(realFolder(folder), basename(path)) : path)
    },
    locate: (folder) => memoryOf(folder).at,
    project: (root, at = Infinity) => occupantOf(root, at).id,
    placeAt,
    place(folder) {
      const memory = memoryOf(folder)
      if (memory.place && Math.abs(Date.now() - memory.notedAt) < NOTE_AGAIN_MS) return memory.place
      memory.place = placeAt(folder, Infinity)
      memory.notedAt = Date.now()
      return memory.place
    },
  }
}
