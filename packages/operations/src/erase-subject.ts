// Which agent and which project an erasure names.

import { existsSync } from "node:fs"
import { hashOfFolder } from "@lull/agents/internal"
import { identitiesAmong, type MachineErasure, type Note, repositoryOf } from "@lull/core/internal"
import {
  allNames,
  dayFiles,
  goneFolders,
  knownMachine,
  type Names,
  readExclusions,
  repositoryAt,
  subjectsIn,
  worktreesOf,
} from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { isPath, nameProjects, namesakesOf, type Project, projectsCalled, rootOf } from "./projects.ts"
import { unknown } from "./query.ts"

export const refuse = (why: string) => new Error(`Nothing was erased. ${why}`)

/** Keyed, as a path's id is. By it, the machine that erased a project knows the name when it is asked again. */
const idOfName = (name: string, names: Names) => names.file(`name\n${name.toLowerCase()}`)

const wasErased = (wanted: string, standing: readonly MachineErasure[], names: Names) =>
  [wanted, idOfName(wanted, names), ...(isPath(wanted) ? [names.project(rootOf(wanted))] : [])].some((id) =>
    standing.some(({ projects }) => projects?.includes(id)),
  )

/** Whether another repository has taken a project's path since. */
function hasLostPath({ env, names }: Caller, note: Note): boolean {
  const { commit, remote } = repositoryOf(note)
  if (commit === undefined || !existsSync(note.path) || names.project(note.path) === note.id) return false
  const present = repositoryAt(note.path, env)
  return present.commit ? present.commit !== commit : !remote || present.remote !== remote
}

/** Folders that were gone before lull met them, and that lay in one of these projects or were its worktrees. */
function goneWith(caller: Caller, own: readonly Note[], ids: readonly string[]): string[] {
  const roots = own
    .filter((note) => ids.includes(note.id) && !hasLostPath(caller, note))
    .map(({ path }) => path)
  const places = [...roots, ...roots.flatMap(worktreesOf)]
  return own
    .filter(
      ({ kind, path }) => kind?.is === "unknown" && goneFolders(path).some((each) => places.includes(each)),
    )
    .map(({ id }) => id)
}

/** A name means the row of a report. A path or an id means no more than that folder's repository. */
function idsMeant(caller: Caller, wanted: string, all: readonly Project[]) {
  const [notes, machine] = [allNames(caller.home), knownMachine(caller.home)]
  const own = notes.filter((note) => note.machine === machine)
  const isMeant = ({ id, name }: Project) =>
    [id, name].includes(wanted) || !own.some((note) => note.id === id && hasLostPath(caller, note))
  const called = projectsCalled(wanted, all).filter(isMeant)
  const spelled = called.filter(({ name }) => name === wanted)
  const byPath = called.filter(({ path }) => isPath(wanted) && (path === wanted || path === rootOf(wanted)))
  const here = byPath.filter(({ id }) => own.some((note) => note.id === id))
  const exact = [
    called.filter(({ id }) => id === wanted),
    spelled.length > 0 ? [] : here.length > 0 ? here : byPath,
  ].flat()
  const meant = [exact, spelled, called].find((some) => some.length > 0) ?? []
  const seeds = meant.map(({ id }) => id)
  const identityOf = identitiesAmong(notes)
  const identities = new Set(notes.filter(({ id }) => seeds.includes(id)).map(identityOf))
  const same = notes.filter((note) => identities.has(identityOf(note))).map(({ id }) => id)
  const known = [...(exact.length > 0 ? seeds : namesakesOf(seeds, all)), ...same]
  const ids = [...new Set([...known, ...goneWith(caller, own, known)])]
  return {
    names: [...new Set(meant.map(({ name }) => name))],
    ids,
    worktrees: notes.flatMap(({ id, kind }) =>
      kind?.is === "worktree" && ids.includes(kind.project) ? [id] : [],
    ),
    paths: [...new Set(ids.map((id) => notes.find((note) => note.id === id)?.path ?? id))],
  }
}

/**
 * The agent and the project that a request names, as an erasure's fields. A typing mistake erases nothing.
 * There are none for a project that an earlier erasure has left no line of: only its sweep may be unfinished.
 */
export function subjectOf(caller: Caller, agent: string | undefined, project: string | undefined) {
  if (agent === undefined && project === undefined) return { fields: {}, paths: [] }
  const { home, names } = caller
  const subjects = subjectsIn(dayFiles(home))
  const standing = readExclusions(home).erasures
  const isTheAgent = (each: string | undefined) => each?.toLowerCase() === agent?.toLowerCase()
  const known = [...subjects.agents, ...standing.map((each) => each.agent)].find(isTheAgent)
  if (agent !== undefined && !known) throw refuse(unknown("agent", agent, subjects.agents))
  if (project === undefined) return { fields: { agent: known }, paths: [] }

  const all = nameProjects(caller, subjects.projects)
  const meant = idsMeant(caller, project, all)
  const [name, ...others] = meant.names
  if (others.length > 0)
    throw refuse(`Several projects are called "${project}". Name one: ${meant.names.join(", ")}.`)
  if (name === undefined) {
    if (wasErased(project, standing, names)) return { fields: undefined, paths: [] }
    const [earlier] = projectsCalled(project, all)
    if (earlier)
      throw refuse(
        `Another repository is at ${earlier.path} now. The earlier one is called "${earlier.name}".`,
      )
    const choices = all.map((each) => each.name)
    throw refuse(unknown("project", project, choices))
  }
  // A chat that names its folder by a hash may have been imported before lull knew that folder.
  const unnamed = meant.paths
    .map((path) => names.file(hashOfFolder(path)))
    .filter((id) => subjects.projects.includes(id))
  const ids = [...meant.ids, ...unnamed]
  const projects = [...ids, ...meant.worktrees, idOfName(name, names)]
  return {
    fields: { agent: known, projects, sessions: subjects.sessionsOf(ids) },
    paths: meant.paths,
    name,
  }
}
