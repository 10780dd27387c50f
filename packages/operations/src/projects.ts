import { resolve } from "node:path"
import { type DaySummary, groupBy, tailOf } from "@lull/core/internal"
import { Ledger, locate, noteOf, onDisk } from "@lull/ledger/internal"
import * as Effect from "effect/Effect"

export type Project = { readonly id: string; readonly name: string; readonly path: string | null }

export function projectIdsIn(days: readonly DaySummary[]): Set<string> {
  const ids = new Set<string>()
  const note = ({ project }: { readonly project: string | null }) => project === null || ids.add(project)
  for (const { turns, desk, tallies } of days) {
    turns.forEach(note)
    desk.forEach(note)
    for (const { owner } of tallies) note(owner)
  }
  return ids
}

type Note = { readonly machine: string; readonly path: string }

/** How many folders of these paths it takes to tell apart those of each machine. */
function depthFor(alike: readonly Note[], depth = 1): number {
  const lookalikes = groupBy(alike, ({ machine, path }) => `${machine}/${tailOf(path, depth)}`)
  const clashes = [...lookalikes.values()].filter((notes) =>
    notes.some(({ path }) => path !== notes[0]?.path),
  )
  const canGrow = clashes.flat().some(({ path }) => tailOf(path, depth + 1) !== tailOf(path, depth))
  return canGrow ? depthFor(alike, depth + 1) : depth
}

/**
 * A project is called after its folder, and after those above too where one machine has two that look alike.
 * So projects with one name are one project, on several machines.
 */
export const nameProjects = (ids: Iterable<string>) =>
  Effect.gen(function* () {
    const { home } = yield* Ledger
    const found = yield* onDisk(home, () => [...ids].map((id) => ({ id, note: noteOf(home, id) })))
    const alike = groupBy(
      found.flatMap(({ note }) => note ?? []),
      ({ path }) => tailOf(path, 1),
    )
    const depths = new Map([...alike].map(([folder, notes]) => [folder, depthFor(notes)]))
    return found.map(({ id, note }): Project => {
      if (note === undefined) return { id, name: id, path: null }
      return { id, name: tailOf(note.path, depths.get(tailOf(note.path, 1)) ?? 1), path: note.path }
    })
  })

/** One of a project's ids, to stand for those of all machines. */
export function firstIdOf(projects: readonly Project[]): (id: string) => string {
  const [nameOf, named] = [namesOf(projects), groupBy(projects, ({ name }) => name)]
  return (id) => named.get(nameOf(id) ?? id)?.[0]?.id ?? id
}

export const isPath = (wanted: string) => /^\.|[\\/]/.test(wanted)

/** The projects that a user means by a name, an id, or the path of a folder in one. */
export function projectsCalled(wanted: string, projects: readonly Project[]): Project[] {
  const lower = wanted.toLowerCase()
  const named = projects.filter(
    ({ id, name, path }) =>
      id === wanted || name.toLowerCase() === lower || tailOf(path ?? id, 1).toLowerCase() === lower,
  )
  if (named.length > 0 || !isPath(wanted)) return named
  const { root } = locate(resolve(wanted))
  return projects.filter(({ path }) => path === root || path === wanted)
}

export const namesOf = (projects: readonly Project[]) => {
  const names = new Map(projects.map(({ id, name }) => [id, name]))
  return (id: string | null) => (id === null ? null : (names.get(id) ?? id))
}

/** These ids, and those that the same projects have on other machines. */
export function namesakesOf(ids: readonly string[], projects: readonly Project[]): string[] {
  const names = new Set(ids.map(namesOf(projects)))
  return [...new Set([...ids, ...projects.filter(({ name }) => names.has(name)).map(({ id }) => id)])]
}
