import { readFileSync, realpathSync, statSync } from "node:fs"
import { basename, dirname, isAbsolute, join, resolve } from "node:path"

/** Where some work is done. `worktree` is `root`, except in a linked git worktree. */
export type Location = { readonly root: string; readonly worktree: string }

/** No real folder's path is longer, and a walk up one that is would take minutes. */
const MAX_PATH_LENGTH = 4_096

/** A folder from an old transcript may be gone, or another user's. */
function attempt<Value>(look: () => Value): Value | undefined {
  try {
    return look()
  } catch {
    return undefined
  }
}

export const real = (path: string) => attempt(() => realpathSync.native(path)) ?? path

/** A linked worktree's `.git` is a file that leads to the repository. A submodule's has no `commondir`. */
function mainRootOf(worktree: string): string {
  const pointer = readFileSync(join(worktree, ".git"), "utf8")
  const gitDir = resolve(worktree, pointer.replace("gitdir:", "").trim())
  const common = resolve(gitDir, readFileSync(join(gitDir, "commondir"), "utf8").trim())
  return real(basename(common).startsWith(".") ? dirname(common) : common)
}

/** The repository that a folder is in, else the folder itself. */
export function locate(folder: string): Location {
  // Another system's path, from a transcript that was copied here.
  if (!isAbsolute(folder) || folder.length > MAX_PATH_LENGTH) return { root: folder, worktree: folder }
  const start = real(resolve(folder))
  for (let dir = start; ; dir = dirname(dir)) {
    const git = attempt(() => statSync(join(dir, ".git"), { throwIfNoEntry: false }))
    if (git) return { root: git.isFile() ? (attempt(() => mainRootOf(dir)) ?? dir) : dir, worktree: dir }
    if (dir === dirname(dir)) return { root: start, worktree: start }
  }
}
