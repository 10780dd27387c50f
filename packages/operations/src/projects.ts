import { existsSync } from "node:fs"
import { resolve } from "node:path"
import { groupBy, projectNames, tailOf } from "@lull/core/internal"
import { knownMachine, locate, noteOf, real } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"

export type Project = { readonly id: string; readonly name: string; readonly path: string | null }

/** For a project whose folder lull never learnt, or that another machine has not shared. A plain id is its own name. */
const unnamed = (id: string) => (/^[\da-f]{16}$/.test(id) ? `unnamed-${id.slice(0, 6)}` : id)

/** Ids that get one name are one project. */
export function nameProjects({ home }: Caller, ids: Iterable<string>) {
  const found = [...ids].map((id) => ({ id, note: noteOf(home, id) }))
  const names = projectNames(
    found.flatMap(({ note }) => note ?? []),
    knownMachine(home),
  )
  return found.map(
    ({ id, note }): Project => ({ id, name: names.get(id) ?? unnamed(id), path: note?.path ?? null }),
  )
}

/** One of a project's ids, to stand for those of all machines. */
export function firstIdOf(projects: readonly Project[]): (id: string) => string {
  const [nameOf, named] = [namesOf(projects), groupBy(projects, ({ name }) => name)]
  return (id) => named.get(nameOf(id) ?? id)?.[0]?.id ?? id
}

export const isPath = (wanted: string) => /^\.|[\\/]/.test(wanted)

/** The root of the project that a typed path is in. One that is gone, or mistyped, is in no other. */
export const rootOf = (path: string) => (existsSync(path) ? locate(resolve(path)).root : real(resolve(path)))

/** The projects that a user means by a name, an id, or the path of a folder in one. */
export function projectsCalled(wanted: string, projects: readonly Project[]): Project[] {
  const lower = wanted.toLowerCase()
  const named = projects.filter(
    ({ id, name, path }) =>
      id === wanted || name.toLowerCase() === lower || tailOf(path ?? id, 1).toLowerCase() === lower,
  )
  if (named.length > 0 || !isPath(wanted)) return named
  const root = rootOf(wanted)
  const folder = existsSync(wanted) ? real(resolve(wanted)) : root
  return projects.filter(({ path }) => path === root || path === folder || path === wanted)
}

export const namesOf = (projects: readonly Project[]) => {
  const names = new Map(projects.map(({ id, name }) => [id, name]))
  return (id: string | null) => (id === null ? null : (names.get(id) ?? id))
}

/** These ids, and the others that their projects have. */
export function namesakesOf(ids: readonly string[], projects: readonly Project[]): string[] {
  const names = new Set(ids.map(namesOf(projects)))
  return [...new Set([...ids, ...projects.filter(({ name }) => names.has(name)).map(({ id }) => id)])]
}
