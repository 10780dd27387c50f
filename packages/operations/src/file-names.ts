// The ledger keeps no file's path. So a file is named by hashing those that its project has now.

import { execFile } from "node:child_process"
import { readdir } from "node:fs/promises"
import { isAbsolute, join } from "node:path"
import { promisify } from "node:util"
import { SECOND_MS } from "@lull/core/internal"
import { gitOnPath } from "@lull/ledger/internal/append"
import type { Caller } from "./caller.ts"

const MAX_FILES = 100_000
const MAX_FOLDERS = 2_000
const NOT_WALKED = new Set([".git", "node_modules", ".venv", "target"])
const WORKTREE = "worktree "

export type FoundFile = { readonly path: string; readonly name: string }

/** What git prints, or undefined if there is no git or no repository. */
async function git(folder: string, ...args: string[]): Promise<string | undefined> {
  const program = gitOnPath(process.env)
  if (!program) return undefined
  // A repository's file monitor is a program, and listing files is no reason to start one.
  return promisify(execFile)(program, ["-C", folder, "-c", "core.fsmonitor=false", ...args], {
    timeout: 10 * SECOND_MS,
    maxBuffer: 2 ** 26,
    windowsHide: true,
  }).then(
    ({ stdout }) => stdout,
    () => undefined,
  )
}

/** The shallowest first. Links are not followed. */
async function walk(root: string): Promise<string[]> {
  const [folders, files]: [string[], string[]] = [[""], []]
  for (const folder of folders) {
    if (files.length >= MAX_FILES) break
    for (const entry of await readdir(join(root, folder), { withFileTypes: true }).catch(() => [])) {
      const name = join(folder, entry.name)
      if (!entry.isDirectory()) files.push(name)
      else if (!NOT_WALKED.has(entry.name) && folders.length < MAX_FOLDERS) folders.push(name)
    }
  }
  return files
}

async function* filesOf(root: string): AsyncGenerator<FoundFile[]> {
  const lines = (await git(root, "worktree", "list", "--porcelain"))?.split("\n") ?? []
  const worktrees = lines
    .filter((line) => line.startsWith(WORKTREE))
    .map((line) => line.slice(WORKTREE.length))
  for (const folder of new Set([root, ...worktrees])) {
    const listed = await git(folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard")
    const names = listed ? listed.split("\0") : await walk(folder)
    yield names.slice(0, MAX_FILES).map((name) => ({ path: join(folder, name), name }))
  }
}

/** Those of the ids that belong to a file in a project's folder, or in one of its worktrees. */
export async function findFiles({ names }: Caller, root: string, ids: readonly string[]) {
  const [wanted, found] = [new Set(ids), new Map<string, FoundFile>()]
  // A path that is not absolute names a folder on another machine.
  if (!isAbsolute(root)) return found
  for await (const files of filesOf(root)) {
    for (const file of files) {
      const id = names.file(file.path)
      if (wanted.has(id)) found.set(id, file)
      if (found.size === wanted.size) return found
    }
  }
  return found
}
