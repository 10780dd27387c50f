import { existsSync } from "node:fs"
import { dirname } from "node:path"
import {
  allNames,
  attempt,
  excludedOnDisk,
  folderMatcher,
  knownMachine,
  readingsOf,
} from "@lull/ledger/internal"

const MAX_NAMED = 5

/** The topmost folders that a glob covers. */
function foldersOf(glob: string, userFolder: string): string[] {
  const paths = excludedOnDisk([glob], userFolder).map(({ path }) => path)
  return paths.filter((path) => !paths.includes(dirname(path)))
}

/** Whether a glob can match at any depth, so that no search for its folders is complete. */
const isOpenEnded = (glob: string, userFolder: string) =>
  readingsOf(glob, userFolder).some(
    ({ folder, below }) => below.split("/").includes("**") && (folder === "" || existsSync(folder)),
  )

function listOf(noun: string, paths: readonly string[]): string {
  if (paths.length === 1) return `the ${noun} ${paths[0]}`
  const rest = paths.length > MAX_NAMED ? `, and ${paths.length - MAX_NAMED} more` : ""
  return `${paths.length} ${noun}s (${paths.slice(0, MAX_NAMED).join(", ")}${rest})`
}

/** A sentence for each glob, so that one which misses is seen at once. */
export function coverageOf(globs: readonly string[], home: string, userFolder: string): string[] {
  if (globs.length === 0) return []
  const own = knownMachine(home)
  const notes = (attempt(() => allNames(home)) ?? []).filter(({ machine }) => machine === own)
  const known = [...new Set(notes.map(({ path }) => path))].sort()
  return globs.map((glob) => {
    const covers = folderMatcher([glob], userFolder)
    const projects = known.filter((path) => covers(path))
    const folders = foldersOf(glob, userFolder).filter((path) => !projects.includes(path))
    const ofProjects = projects.length > 0 ? listOf("known project", projects) : "no known project"
    if (folders.length > 0) return `${glob} covers ${listOf("folder", folders)} and ${ofProjects}.`
    if (projects.length > 0) return `${glob} covers ${ofProjects}.`
    return isOpenEnded(glob, userFolder)
      ? `${glob} covers no known project. It will cover any folder that it matches, at any depth.`
      : `${glob} covers no known project, and lull found no folder for it. Check its spelling.`
  })
}
