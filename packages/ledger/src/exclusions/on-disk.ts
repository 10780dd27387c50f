// What `excludePaths` covers on the disk. A hook has no time to look, so commands and imports do.
import { existsSync, readdirSync } from "node:fs"
import { basename, dirname, join, resolve } from "node:path"
import { attempt, entriesOf, readText } from "../append/disk.ts"
import { globFinder, readingsOf } from "../append/globs.ts"
import type { Recording } from "../append/recording.ts"
import { gitFoldersOf, locate, real } from "../append/repository.ts"

/** As in `~/clients/acme/apps/shop`. A search goes no deeper, and ends after so many folders. */
const MAX_DEPTH = 3
const MAX_FOLDERS = 1_000

export type ExcludedFolder = { readonly path: string; readonly glob: string; readonly isRepository: boolean }

const allFoldersIn = (folder: string) =>
  (attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [])
    .filter((entry) => !entry.isFile())
    .map(({ name }) => join(folder, name))

const isUsual = (path: string) => !/^(\.|node_modules$)/.test(basename(path))

/** Without the hidden ones and `node_modules`, which are large and seldom hold a project. */
export const foldersIn = (folder: string) => allFoldersIn(folder).filter(isUsual)

/** The excluded folders at and below the paths that the globs name, and those among `others`. */
export function excludedOnDisk(globs: readonly string[], userFolder: string, others: readonly string[] = []) {
  const globOf = globFinder(globs, userFolder)
  const found = new Map<string, ExcludedFolder>()
  let looked = 0
  /** `levels` is how far down a match may still begin. */
  function look(path: string, levels: number, depth: number) {
    if (++looked > MAX_FOLDERS || !existsSync(path)) return
    const glob = globOf(path)
    const isRepository = existsSync(join(path, ".git"))
    if (glob !== undefined) found.set(real(path), { path: real(path), glob, isRepository })
    if (glob === undefined ? levels === 0 : isRepository || depth === MAX_DEPTH) return
    const isNamed = (inner: string) => glob === undefined && globOf(inner) !== undefined
    for (const inner of allFoldersIn(path).filter((each) => isUsual(each) || isNamed(each)))
      look(inner, Math.max(levels - 1, 0), glob === undefined ? 0 : depth + 1)
  }
  for (const { folder, below } of globs.flatMap((glob) => readingsOf(glob, userFolder)))
    for (const spelled of new Set(folder ? [folder, folder.normalize("NFC"), folder.normalize("NFD")] : []))
      look(resolve(spelled), below.split("/").filter((part) => part && part !== "**").length, 0)
  for (const path of others.filter((each) => globOf(each) !== undefined)) look(path, 0, 0)
  return [...found.values()]
}

/** Git still lists one whose folder was deleted, until it is pruned. */
export function worktreesOf(repository: string): string[] {
  const folder = join(gitFoldersOf(repository).common, "worktrees")
  return (attempt(() => entriesOf(folder)) ?? []).flatMap((name) => {
    const pointer = attempt(() => readText(join(folder, name, "gitdir")))?.trim()
    return pointer ? [real(dirname(resolve(folder, name, pointer)))] : []
  })
}

/** Whether a repository has a branch, other than the one that it has checked out itself. */
export function hasSideBranch(repository: string, branch: string): boolean {
  const { common } = gitFoldersOf(repository)
  const [textOf, ref] = [
    (name: string) => attempt(() => readText(join(common, name))) ?? "",
    `refs/heads/${branch}`,
  ]
  if (branch.includes("..") || textOf("HEAD").trim().endsWith(` ${ref}`)) return false
  return textOf(ref) !== "" || textOf("packed-refs").includes(` ${ref}\n`)
}

/** Writes down what a glob's text will not tell later: the worktrees of its repositories, and where its links lead. */
export function markExcluded({ folders }: Recording, found: readonly ExcludedFolder[]): void {
  for (const { path, glob, isRepository } of found) {
    const worktrees = isRepository && locate(path).root === path ? worktreesOf(path) : []
    // A path that git still lists may be another folder's by now.
    const own = worktrees.filter((worktree) => !existsSync(worktree) || locate(worktree).root === path)
    for (const each of [path, ...own]) if (folders.globOf(each) === undefined) folders.exclude(each, glob)
  }
}
