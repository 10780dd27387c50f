import { type Repository, repositoryOf, tailOf } from "@lull/core/internal"
import type { Incoming } from "@lull/exchange"
import {
  type Env,
  type Excluded,
  excludedOnDisk,
  parseKind,
  pathOf,
  type Recording,
  readingsOf,
  repositoryAt,
  userFolder,
} from "@lull/ledger/internal"

/**
 * The projects of an export that `excludePaths` covers, by id. An export holds no whole path, so beside what
 * `names/` knows, a project is known by its repository or else by its name.
 */
export function excludedAmong({ projects, kinds }: Incoming, home: string, env: Env, recording: Recording) {
  const { globs, globOf, exclude, exclusionOf } = recording.folders
  const named = globs.flatMap((glob) =>
    readingsOf(glob, userFolder(env)).flatMap(({ folder, below }) => (below ? [] : [{ path: folder, glob }])),
  )
  const onDisk = excludedOnDisk(globs, userFolder(env)).map((folder) => ({
    ...folder,
    ...(folder.isRepository && repositoryAt(folder.path, env)),
  }))
  const unseen = named.filter(({ path }) => !onDisk.some((folder) => tailOf(folder.path) === tailOf(path)))
  const folders: (Repository & { path: string; glob: string })[] = [...onDisk, ...unseen]

  function globFor(id: string, name: string): string | undefined {
    const { commit } = repositoryOf({ kind: parseKind(kinds.get(id) ?? "") })
    const isCalled = (path: string) =>
      tailOf(path, name.split("/").length).toLowerCase() === name.toLowerCase()
    const same = folders.find((each) =>
      commit && each.commit ? commit === each.commit : isCalled(each.path),
    )
    return globOf(pathOf(home, id) ?? name) ?? same?.glob
  }

  const excluded = new Map<string, Excluded>()
  for (const [id, name] of projects) {
    const [glob, label] = [globFor(id, name), `project ${id}`]
    const exclusion = glob === undefined ? exclusionOf(label) : exclude(label, glob)
    if (exclusion) excluded.set(id, exclusion)
  }
  return excluded
}
