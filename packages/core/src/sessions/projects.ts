// One project has an id on each machine, and one for each clone. These rules tell which ids belong together.
import { groupBy } from "../report/group.ts"
import { utcDate } from "../time/dates.ts"
import { tailOf } from "./place.ts"

/** Hashes of a repository's first commit and of where it was cloned from. A shallow clone has only the second. */
export type Repository = { readonly commit?: string | undefined; readonly remote?: string | undefined }

/** `madeAt` tells it from a later clone at its path. */
type Clone = Repository & { readonly wasAsked?: boolean; readonly madeAt?: number | undefined }

/**
 * A repository, with what git has told once it was asked; a worktree of a project; a folder
 * outside any repository; or one that was gone, or on another machine, when it was noted.
 */
export type FolderKind =
  | (Clone & { readonly is: "repository" })
  | { readonly is: "worktree"; readonly project: string }
  | { readonly is: "folder" }
  | { readonly is: "unknown" }

/** What a machine has noted of an id. The first format has no `kind`. */
export type Note = {
  readonly machine: string
  readonly id: string
  readonly path: string
  readonly kind: FolderKind | undefined
  /** When it took the path of another repository. */
  readonly since?: number | undefined
}

export const repositoryOf = ({ kind }: Pick<Note, "kind">): Clone => (kind?.is === "repository" ? kind : {})

/** What all of these notes that tell anything agree on. */
function agreed(notes: readonly Note[] | undefined, toldBy: (note: Note) => string | undefined) {
  const [first, ...others] = new Set(notes?.flatMap((note) => toldBy(note) ?? []))
  return others.length > 0 ? undefined : first
}

/** Without its root, as the editor notes a remote folder. */
const wholePath = ({ path }: Note) => tailOf(path, Infinity)

/** The same text for notes of one repository, or else of one path. */
export function identitiesAmong(notes: readonly Note[]): (note: Note) => string {
  const atPath = groupBy(notes, wholePath)
  const ofRemote = groupBy(notes, (note) => repositoryOf(note).remote)
  function byGit(note: Note): string | undefined {
    const { commit, remote } = repositoryOf(note)
    return commit ?? (remote && (agreed(ofRemote.get(remote), (each) => repositoryOf(each).commit) ?? remote))
  }
  return (note) => {
    // A successor that has no commit yet is no clone of anything. One that git never saw may well be.
    const isItsOwn = note.kind?.is === "folder" || (note.since !== undefined && repositoryOf(note).wasAsked)
    const known = byGit(note) ?? (isItsOwn ? undefined : agreed(atPath.get(wholePath(note)), byGit))
    return known ? `repository ${known}` : `path ${wholePath(note)}`
  }
}

/** The fewest folders of their paths by which notes differ, among those for which `apart` is the same. */
function tailsOf(notes: readonly Note[], apart: (note: Note) => string): (note: Note) => string {
  function depthFor(alike: readonly Note[], depth: number): number {
    const clashes = [...groupBy(alike, (note) => `${apart(note)}/${tailOf(note.path, depth)}`).values()]
    return clashes.some((same) => new Set(same.map(wholePath)).size > 1) ? depthFor(alike, depth + 1) : depth
  }
  const depths = new Map(
    [...groupBy(notes, ({ path }) => tailOf(path))].map(([name, alike]) => [name, depthFor(alike, 1)]),
  )
  return ({ path }) => tailOf(path, depths.get(tailOf(path)))
}

/** Notes of the first format tell nothing but a name, so there one name on two machines is one project. */
function projectsAmong(notes: readonly Note[]): Note[][] {
  const identityOf = identitiesAmong(notes)
  const old = notes.filter((note) => note.kind === undefined && identityOf(note).startsWith("path"))
  const tail = tailsOf(old, ({ machine }) => machine)
  const byName = new Map(old.map((note) => [identityOf(note), `name ${tail(note)}`]))
  return [...groupBy(notes, (note) => byName.get(identityOf(note)) ?? identityOf(note)).values()]
}

/**
 * The name of each id's project. No two projects have the same: one is called after its folder, after those above
 * too where another looks alike, and where even the paths do, after its machine or the day on which it lost its path.
 */
export function projectNames(notes: readonly Note[], own: string | undefined): Map<string, string> {
  const successors = notes.filter(({ since }) => since !== undefined)
  const replacedAt = ({ machine, path, since = 0 }: Note) =>
    Math.min(
      ...successors.flatMap((next) =>
        next.machine === machine && next.path === path && next.since && next.since > since ? next.since : [],
      ),
    )
  const isReplaced = (note: Note) => replacedAt(note) < Infinity
  const rank = (note: Note) =>
    `${Number(isReplaced(note))}${Number(note.machine !== own)}${tailOf(note.path)}`
  const projects = projectsAmong(notes).flatMap((same) => {
    const [first] = same.toSorted((a, b) => (rank(a) < rank(b) ? -1 : Number(rank(a) > rank(b))))
    return first ? [{ first, same }] : []
  })
  const tail = tailsOf(
    projects.map(({ first }) => first),
    () => "",
  )
  const nameOf = (note: Note) =>
    isReplaced(note) ? `${tail(note)} (until ${utcDate(replacedAt(note))})` : tail(note)
  const named = [...groupBy(projects, ({ first }) => nameOf(first))].flatMap(([name, alike]) =>
    alike.flatMap(({ first, same }) =>
      same.map(({ id }): [string, string] => [
        id,
        alike.length > 1 ? `${name} (${isReplaced(first) ? first.id.slice(0, 6) : first.machine})` : name,
      ]),
    ),
  )
  return new Map(named)
}
