import { resolve } from "node:path"
import { type DaySummary, groupBy, tailOf } from "@lull/core"
import { Ledger, locate } from "@lull/ledger"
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

/** A project is called after its folder, and after the one above too where two would look alike. */
export const nameProjects = (ids: Iterable<string>) =>
  Effect.gen(function* () {
    const { pathOf } = yield* Ledger
    const found = yield* Effect.forEach(ids, (id) => Effect.map(pathOf(id), (path) => ({ id, path })))
    const alike = groupBy(new Set(found.flatMap(({ path }) => path ?? [])), (path) => tailOf(path, 1))
    return found.map(({ id, path }): Project => {
      if (path === undefined) return { id, name: id, path: null }
      return { id, name: tailOf(path, alike.get(tailOf(path, 1))?.length === 1 ? 1 : 2), path }
    })
  })

/** The projects that a user means by a name, an id, or the path of a folder in one. */
export function projectsCalled(wanted: string, projects: readonly Project[]): Project[] {
  const lower = wanted.toLowerCase()
  const named = projects.filter(
    ({ id, name, path }) =>
      id === wanted || name.toLowerCase() === lower || tailOf(path ?? id, 1).toLowerCase() === lower,
  )
  if (named.length > 0 || !/^\.|[\\/]/.test(wanted)) return named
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
