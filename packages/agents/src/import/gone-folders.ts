// A worktree can come and go between two looks of lull's. Then only traces tell whose it was.
import { existsSync } from "node:fs"
import { basename, dirname } from "node:path"
import {
  allNames,
  type ExcludedFolder,
  excludedOnDisk,
  foldersIn,
  goneFolders,
  hasSideBranch,
  knownMachine,
  markExcluded,
  type Names,
  pathOf,
  type Recording,
  userFolder,
} from "@lull/ledger/internal"
import { askGit } from "@lull/ledger/internal/append"
import type { Checkout, Env } from "../history/source.ts"

const GIT_TIMEOUT_MS = 2_000
/** Many repositories have these, and they are seldom a worktree's. */
const COMMON_BRANCH =
  /^(|main|master|trunk|dev|devel|develop|development|next|staging|production|release|gh-pages)$/

/**
 * Looks into a folder that is gone and that lull has never met. If it was a worktree of an excluded repository, that
 * is written down. The answer is whether it may have been one, and so must not be named.
 */
export function goneFolderCheck(home: string, names: Names, env: Env) {
  const foundBeside = new Map<string, ExcludedFolder[]>()

  function repositoriesNear(parent: string, recording: Recording): ExcludedFolder[] {
    const key = `${recording.stamp} ${parent}`
    const known = foundBeside.get(key)
    if (known) return known
    const noted = allNames(home, [knownMachine(home) ?? ""]).map(({ path }) => path)
    const found = excludedOnDisk(recording.folders.globs, userFolder(env), [...noted, ...foldersIn(parent)])
    const repositories = found.filter(({ isRepository }) => isRepository)
    markExcluded(recording, repositories)
    foundBeside.set(key, repositories)
    return repositories
  }

  return (
    recording: Recording,
    folder: string,
    { branch = "", commit = "", isUntold = false }: Checkout,
  ): boolean => {
    if (recording.folders.globs.length === 0) return false
    const [gone, { root }] = [goneFolders(folder), names.locate(folder)]
    const top = gone.at(-1)
    if (top === undefined || existsSync(root) || pathOf(home, names.project(root))) return false
    const repositories = repositoriesNear(dirname(top), recording)
    const folderNames = gone.map((path) => basename(path))
    // Unless it is told otherwise, git calls a worktree's branch after its folder.
    const branches = [branch, ...folderNames].filter((name) => !COMMON_BRANCH.test(name))
    const hasCommit = (path: string) =>
      /^[0-9a-f]{40,64}$/.test(commit) && askGit(path, ["cat-file", "-e", commit], env, GIT_TIMEOUT_MS) === ""
    const owner = repositories.find(
      ({ path }) => branches.some((name) => hasSideBranch(path, name)) || hasCommit(path),
    )
    if (owner) recording.folders.exclude(folder, owner.glob)
    const isCalledAfter = ({ path }: ExcludedFolder) =>
      folderNames.some((name) => name.includes(basename(path)))
    return repositories.some(
      (repository) => isUntold || !COMMON_BRANCH.test(branch) || isCalledAfter(repository),
    )
  }
}
