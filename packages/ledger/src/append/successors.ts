// A project's id comes from its path, so a repository that takes the path of another needs an id of its own.
// A new clone of the same repository gets one too, and is then known by its first commit like any other clone.
import { statSync } from "node:fs"
import { basename, isAbsolute, join } from "node:path"
import { type Note, repositoryOf, SECOND_MS } from "@lull/core/internal"
import { attempt, entriesOf } from "./disk.ts"
import { knownMachine } from "./home.ts"
import { noteIn, SINCE_ENDING } from "./notes.ts"

/** The id of a project, and for a successor when it came to its path. */
export type Occupant = Pick<Note, "id" | "since">

const statsOf = (path: string) => attempt(() => statSync(path, { throwIfNoEntry: false }))

/** When a clone was made. A file system that keeps no time of birth gives 0, or that of the last change. */
export function madeAt(root: string): number | undefined {
  const git = isAbsolute(root) ? statsOf(join(root, ".git")) : undefined
  const isKept = git && git.birthtimeMs > 0 && git.birthtimeMs !== git.ctimeMs
  return isKept ? Math.floor(git.birthtimeMs) : undefined
}

/** An import asks at each turn, and yet a daemon must learn what has changed. */
function forASecond<Value>(compute: (key: string) => Value): (key: string) => Value {
  const known = new Map<string, { value: Value }>()
  let clearedAt = 0
  return (key) => {
    if (performance.now() - clearedAt > SECOND_MS) known.clear()
    if (known.size === 0) clearedAt = performance.now()
    const entry = known.get(key) ?? { value: compute(key) }
    known.set(key, entry)
    return entry.value
  }
}

/** Finds the project that stood at a root at some time. */
export function occupantFinder(home: string, idOf: (text: string) => string) {
  const noteOf = (id: string) => noteIn(home, knownMachine(home) ?? "", id)
  const notedOn = forASecond((machine) =>
    entriesOf(join(home, "names", machine))
      .flatMap((name) => (name.endsWith(SINCE_ENDING) && noteOf(basename(name, SINCE_ENDING))) || [])
      .sort((a, b) => (a.since ?? 0) - (b.since ?? 0)),
  )
  const notedAt = forASecond((root) => notedOn(knownMachine(home) ?? "").filter(({ path }) => path === root))

  const presentAt = forASecond((root): Occupant | undefined => {
    const made = madeAt(root)
    if (made === undefined) return undefined
    const [first, id] = [noteOf(idOf(root)), idOf(`${root}\n${made}`)]
    const own = noteOf(id)
    // A folder that git has not been asked about may be this very one.
    const firstMade = first && (repositoryOf(first).madeAt ?? made)
    if (firstMade === made && !own) return { id: idOf(root) }
    const before = [firstMade, ...notedAt(root).map(({ since }) => since)].flatMap((at) => at ?? [])
    if (before.length === 0) return { id: idOf(root) }
    // One that is older was moved here.
    const since = made > Math.max(...before) ? made : Math.floor(statsOf(root)?.ctimeMs ?? made)
    return own ?? { id, since }
  })

  return (root: string, at: number): Occupant => {
    const present = presentAt(root)
    if (present && (present.since ?? 0) <= at) return present
    return notedAt(root).findLast(({ since = 0 }) => since <= at) ?? { id: idOf(root) }
  }
}
