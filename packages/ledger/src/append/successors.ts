// A project's id comes from its path, so a repository that takes the path of another needs an id of its own.
// A new clone of the same repository gets one too, and is then known by its first commit like any other clone.
import { existsSync, statSync } from "node:fs"
import { basename, dirname, isAbsolute, join } from "node:path"
import { repositoryOf, SECOND_MS } from "@lull/core/internal"
import { attempt, entriesOf } from "./disk.ts"
import { knownMachine } from "./home.ts"
import { KIND_ENDING, noteFile, noteIn, SINCE_ENDING } from "./notes.ts"

/** The id of a project, and for a successor when it was made. */
export type Occupant = { readonly id: string; readonly since?: number | undefined }

/** A file system that keeps no time of birth gives 0, or that of the last change. */
function madeAt(root: string): number | undefined {
  const git = isAbsolute(root)
    ? attempt(() => statSync(join(root, ".git"), { throwIfNoEntry: false }))
    : undefined
  return git && git.birthtimeMs > 0 && git.birthtimeMs !== git.ctimeMs
    ? Math.floor(git.birthtimeMs)
    : undefined
}

/** Finds the project that stood at a root at some time. */
export function occupantFinder(home: string, idOf: (text: string) => string) {
  const machine = () => knownMachine(home) ?? ""
  const fileOf = (id: string) => noteFile(home, machine(), id)
  const successor = (root: string, since: number) => ({ id: idOf(`${root}\n${since}`), since })

  /** A folder that only became a repository after it was noted stays the same project. */
  function succeeds(id: string, since: number): boolean {
    const askedAt = statSync(fileOf(id) + KIND_ENDING, { throwIfNoEntry: false })?.mtimeMs ?? Infinity
    const note = since > askedAt ? noteIn(home, machine(), id) : undefined
    return note !== undefined && repositoryOf(note).commit !== undefined
  }

  const notedSuccessors = () =>
    entriesOf(dirname(fileOf("any")))
      .filter((name) => name.endsWith(SINCE_ENDING))
      .flatMap((name) => {
        const note = noteIn(home, machine(), basename(name, SINCE_ENDING))
        return note?.since === undefined ? [] : { ...note, since: note.since }
      })
      .sort((a, b) => a.since - b.since)

  // An import asks for each chat, and a daemon must still learn of a hook's notes.
  let noted: { at: number; all: ReturnType<typeof notedSuccessors> } = { at: -Infinity, all: [] }

  return (root: string, at: number): Occupant => {
    const [id, since] = [idOf(root), madeAt(root)]
    if (since !== undefined && since <= at) {
      const present = successor(root, since)
      return succeeds(id, since) || existsSync(fileOf(present.id)) ? present : { id }
    }
    if (at === Infinity && existsSync(root)) return { id }
    if (performance.now() - noted.at > SECOND_MS) noted = { at: performance.now(), all: notedSuccessors() }
    return noted.all.findLast((each) => each.path === root && each.since <= at) ?? { id }
  }
}
