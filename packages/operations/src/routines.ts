import { existsSync, rmSync } from "node:fs"
import { join } from "node:path"
import { isRecord, usualSeconds } from "@lull/core/internal"
import { editFile, onPath } from "@lull/ledger/internal"
import {
  asRoutine,
  BUILT_IN,
  chain,
  findIn,
  fitsSpace,
  type Library,
  type Program,
  pick,
  scriptOf,
} from "@lull/routines"
import type { Caller } from "./caller.ts"
import type { Trial } from "./history.ts"
import { checkedProgram, type Own, readOwn, routinesFolder } from "./routine-files.ts"
import { currentSettings } from "./settings.ts"

/** An id that is there already keeps its place in the list. */
function merged(own: readonly Own[]): Library {
  const all = [...BUILT_IN.programs, ...BUILT_IN.routines, ...own.map(({ entry }) => entry)]
  const entries = [...new Map(all.map((entry) => [entry.id, entry])).values()]
  return {
    routines: entries.filter((entry) => "steps" in entry),
    programs: entries.filter((entry) => "moves" in entry),
  }
}

function faultOf({ id, moves }: Program, routines: Library["routines"]): string | undefined {
  const isRoutine = (name: string) => routines.some((routine) => routine.id === name)
  if (isRoutine(id)) return `id must not be that of a single routine, as "${id}" is.`
  const index = moves.findIndex((move) => !isRoutine(move.routine))
  if (index < 0) return undefined
  return `moves[${index}].routine must be a single routine of \`lull routines\`, not "${moves[index]?.routine}".`
}

function load({ home, warn }: Caller) {
  const skip = (file: string, fault: string) => warn(`Skipped ${file}: ${fault}`)
  const read = readOwn(home, skip)
  const { routines } = merged(read.filter(({ entry }) => "steps" in entry))
  const usable = read.filter(({ entry, file }) => {
    const fault = "moves" in entry && faultOf(entry, routines)
    if (fault) skip(file, fault)
    return !fault
  })
  return { home, own: read, library: merged(usable) }
}

/** The built-in routines and the user's own. What is wrong is skipped with a warning. */
export const routineLibrary = (caller: Caller) => load(caller).library

function named(library: Library, id: string) {
  const found = findIn(library, id.trim().toLowerCase())
  if (!found) throw new Error(`There is no routine "${id}". \`lull routines\` lists them.`)
  return found
}

export type ListedRoutine = ReturnType<typeof listRoutines>[number]

/** Everything that can be played, or only `id`. */
export function listRoutines(
  caller: Caller,
  { id, overrides }: Trial & { readonly id?: string | undefined } = {},
) {
  const [{ space }, { own, library }] = [currentSettings(caller, overrides), load(caller)]
  const entries = id === undefined ? [...library.programs, ...library.routines] : [named(library, id)]
  return entries.map((entry) => {
    const routine = asRoutine(entry, library)
    return {
      ...routine,
      seconds: scriptOf(routine, library).seconds,
      moves: "moves" in entry ? entry.moves : null,
      fits: fitsSpace(routine, space),
      file: own.find((each) => each.entry === entry)?.file ?? null,
    }
  })
}

type Wanted = Trial & {
  readonly seconds?: number | undefined
  readonly id?: string | undefined
  /** Moves one after another, for as long as a wait may last. */
  readonly isChained?: boolean | undefined
  /** The ids last played, the latest first. */
  readonly recent?: readonly string[] | undefined
}

/** The script of `id`, at its own length unless one is given; else of what suits the user's space. */
export function pickRoutine(caller: Caller, { seconds, id, recent = [], isChained, overrides }: Wanted = {}) {
  const library = routineLibrary(caller)
  if (id !== undefined) return scriptOf(named(library, id), library, seconds)
  const settings = currentSettings(caller, overrides)
  const wish = {
    library,
    space: settings.space,
    seconds: seconds ?? usualSeconds(settings),
    recent,
    roll: Math.random(),
  }
  const entry = pick(wish)
  const script = isChained ? chain(wish) : entry && scriptOf(entry, library, wish.seconds)
  if (script) return script
  throw new Error("No routine fits your space. `lull setup` changes it.")
}

/** lull rewrites or deletes only a file that holds the one program, so nothing else is ever lost. */
function fileOfProgram(own: readonly Own[], id: string) {
  const found = own.findLast(({ entry }) => entry.id === id)
  if (!found || ("moves" in found.entry && found.isAlone)) return found?.file
  throw new Error(`"${id}" is in ${found.file}, which is not a file of one program. Change it there.`)
}

/** Checks a program, and stores it in place of the user's one of that id. */
export function saveProgram(caller: Caller, given: unknown) {
  const { home, own, library } = load(caller)
  const isNew = isRecord(given) && given.id === undefined
  const program = checkedProgram(isNew ? { id: freeId(String(given.title), library), ...given } : given)
  const fault = faultOf(program, library.routines)
  if (fault) throw new Error(fault)
  const file = fileOfProgram(own, program.id) ?? unusedFile(home, program.id)
  onPath(file, () => editFile(file, [`${JSON.stringify(program, null, 2)}\n`]))
  return { program, file }
}

/** An id has at most 60 characters, and a number may follow. */
const MAX_STEM_LENGTH = 50

/** An id made of the title. It is never one in use, since saving would replace that entry. */
function freeId(title: string, library: Library): string {
  const plain = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase()
  const words = plain.slice(0, MAX_STEM_LENGTH).match(/[a-z0-9]+/g)
  const stem = words?.join("-") ?? "program"
  let id = stem
  for (let number = 2; findIn(library, id); number++) id = `${stem}-${number}`
  return id
}

/** The prefix keeps clear of the names that Windows reserves, such as "con". */
function unusedFile(home: string, id: string, attempt = 1): string {
  const file = join(routinesFolder(home), `program-${id}${attempt > 1 ? `.${attempt}` : ""}.json`)
  return existsSync(file) ? unusedFile(home, id, attempt + 1) : file
}

export function removeProgram(caller: Caller, id: string) {
  const file = fileOfProgram(load(caller).own, id)
  if (!file) throw new Error(`You have no program "${id}".`)
  onPath(file, () => rmSync(file))
  return { file }
}

/** All that a view of the routines needs, with what was skipped. */
export function browseRoutines(caller: Caller) {
  const warnings: string[] = []
  const { own, library } = load({ ...caller, warn: (message) => void warnings.push(message) })
  const settings = currentSettings(caller)
  const ownPrograms = library.programs.filter((program) => own.some(({ entry }) => entry === program))
  return {
    library,
    own: ownPrograms.map(({ id }) => id),
    space: settings.space,
    usualSeconds: usualSeconds(settings),
    warnings,
  }
}
