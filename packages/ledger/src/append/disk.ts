import {
  linkSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs"
import { dirname } from "node:path"
import { isRecord } from "@lull/core/internal"

const PRIVATE_DIR = 0o700
export const PRIVATE_FILE = 0o600

/** No real folder's path is longer, and a walk up one that is would take minutes. */
export const MAX_PATH_LENGTH = 4_096

export const codeOf = (error: unknown) => (isRecord(error) ? error.code : undefined)

/** Gives `fallback` where the file or folder is not there. Any other failure is thrown. */
export function unlessMissing<Value, Fallback>(read: () => Value, fallback: Fallback): Value | Fallback {
  try {
    return read()
  } catch (error) {
    if (codeOf(error) === "ENOENT" || codeOf(error) === "ENOTDIR") return fallback
    throw error
  }
}

/** For a step that may fail without harm, such as a look at what may be gone or another user's. */
export function attempt<Value>(step: () => Value): Value | undefined {
  try {
    return step()
  } catch {
    return undefined
  }
}

export const readText = (path: string) => unlessMissing(() => readFileSync(path, "utf8"), undefined)

export const entriesOf = (folder: string) => unlessMissing(() => readdirSync(folder), []).sort()

const neverMade = new Set<string>()

/** From now on, this process does not bring the folder back if it is deleted. A write into it fails instead. */
export const neverMake = (folder: string) => void neverMade.add(folder)

function makeOneFolder(folder: string): void {
  try {
    if (!neverMade.has(folder)) mkdirSync(folder, { mode: PRIVATE_DIR })
  } catch (error) {
    if (!attempt(() => statSync(folder).isDirectory())) throw error
  }
}

/** One level at a time: a recursive `mkdir` would pass over `neverMake`, and calls a full disk a missing file. */
export function makeFolder(folder: string): void {
  try {
    makeOneFolder(folder)
  } catch (error) {
    if (codeOf(error) !== "ENOENT" || dirname(folder) === folder) throw error
    makeFolder(dirname(folder))
    makeOneFolder(folder)
  }
}

/** Makes the folder only when it turns out to be missing, which saves every later call the time. */
export function inFolderOf<Value>(path: string, write: () => Value): Value {
  try {
    return write()
  } catch (error) {
    if (codeOf(error) !== "ENOENT") throw error
    makeFolder(dirname(path))
    return write()
  }
}

const BUSY = new Set<unknown>(["EPERM", "EACCES", "EBUSY"])
/** Half a second in all, which the shortest limit of a hook allows. */
const BUSY_PAUSES_MS = [5, 15, 30, 50, 100, 100, 200]

/** Windows refuses a rename while a reader, or a virus scanner, has the file open. That soon passes. */
export function moveFile(from: string, to: string): void {
  for (const pauseMs of process.platform === "win32" ? BUSY_PAUSES_MS : []) {
    try {
      renameSync(from, to)
      return
    } catch (error) {
      if (!BUSY.has(codeOf(error))) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pauseMs)
    }
  }
  renameSync(from, to)
}

function viaDraft(
  path: string,
  content: string | Uint8Array,
  options: { readonly mode: number; readonly flush?: boolean },
  publish: (draft: string) => void,
) {
  const draft = `${path}.${process.pid}.tmp`
  try {
    inFolderOf(path, () => writeFileSync(draft, content, options))
    publish(draft)
  } finally {
    rmSync(draft, { force: true })
  }
}

/** A reader sees the old file or the new one, never a part. */
export const replaceFile = (
  path: string,
  content: string | Uint8Array,
  mode = PRIVATE_FILE,
  { flush = false } = {},
) => viaDraft(path, content, { mode, flush }, (draft) => moveFile(draft, path))

/** Creates a file, whole, unless it is there. Of several processes that try at once, one gets `true`. */
export function createFile(path: string, content: string): boolean {
  try {
    viaDraft(path, content, { mode: PRIVATE_FILE }, (draft) => {
      try {
        linkSync(draft, path)
      } catch {
        // Either the file is there, which this reports too, or the file system has no hard links.
        writeFileSync(path, content, { flag: "wx", mode: PRIVATE_FILE })
      }
    })
    return true
  } catch (error) {
    // Making the folder fails with the same code if a dead link has its name or, on Windows, a file.
    if (isRecord(error) && error.code === "EEXIST" && error.syscall !== "mkdir") return false
    throw error
  }
}
