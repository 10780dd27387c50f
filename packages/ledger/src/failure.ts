import { isRecord, messageOf } from "@lull/core/internal"
import { codeOf } from "./append/disk.ts"
import { ReadOnlyFile } from "./edit-file.ts"

const NO_RIGHT = "Check its permissions, or set LULL_HOME to a folder of your own."
const NO_FOLDER = "A file stands where a folder should be. Move it, or set LULL_HOME to another folder."
const NO_ROOM = "Free some disk space and try again. Nothing that was stored is lost."
const WAYS_OUT = new Map<unknown, string>([
  ["EACCES", NO_RIGHT],
  ["EPERM", NO_RIGHT],
  ["EROFS", NO_RIGHT],
  ["ENOTDIR", NO_FOLDER],
  ["EEXIST", NO_FOLDER],
  ["ENOSPC", NO_ROOM],
  ["EDQUOT", NO_ROOM],
])

/** The errors of these calls name no path. */
const ON_OPEN_FILE = new Set<unknown>(["read", "write", "fstat", "fsync", "ftruncate", "close"])

/** Another process has the lock. */
export class Busy extends Error {
  constructor(pid: number) {
    super(`Another lull${pid > 0 ? ` (process ${pid})` : ""} is importing or erasing.`)
  }
}

function wordsFor(home: string, cause: unknown): string {
  if (cause instanceof ReadOnlyFile || cause instanceof Busy) return cause.message
  return `Could not use ${home} (${messageOf(cause)}). ${WAYS_OUT.get(codeOf(cause)) ?? ""}`.trim()
}

/** lull's own folder could not be read or written. */
export class LedgerFailed extends Error {
  readonly _tag = "LedgerFailed"
  declare readonly message: string
  declare readonly cause: unknown
  readonly home: string
  constructor({ home, cause }: { readonly home: string; readonly cause: unknown }) {
    super(wordsFor(home, cause), { cause })
    this.home = home
  }
}

/** An error as a user should get it. What the system refuses concerns lull's folder, unless it names another. */
export function asLedgerFailure(home: string, error: unknown): unknown {
  if (!isRecord(error) || !("syscall" in error)) return error
  const { path, syscall } = error
  const isOurs =
    typeof path === "string" ? path.startsWith(home) || home.startsWith(path) : ON_OPEN_FILE.has(syscall)
  return isOurs ? new LedgerFailed({ home, cause: error }) : error
}

/** Runs work on a file or a folder, which any failure then names. */
export function onPath<Value>(path: string, work: () => Value): Value {
  try {
    return work()
  } catch (cause) {
    throw new LedgerFailed({ home: path, cause })
  }
}
