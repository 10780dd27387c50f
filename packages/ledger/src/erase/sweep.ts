import { join } from "node:path"
import {
  DAY_MS,
  ERASURE_TYPE,
  type Erasure,
  type ErasureLine,
  erasedWithin,
  groupBy,
  hashId,
  isErased,
  isNamedBy,
  isRecord,
  type MachineErasure,
  sumBy,
} from "@lull/core/internal"
import { appendExclusions, correctedExclusions, readExclusions } from "../append/exclusions.ts"
import { knownMachine } from "../append/home.ts"
import { allNames } from "../append/notes.ts"
import { readCache, writeCache } from "../cache.ts"
import { withhold } from "../exclusions/chats.ts"
import { hasUnscoped, scopeOldLines } from "../exclusions/first-format.ts"
import { type DayFile, dayFiles, writerOf } from "../read/day-files.ts"
import { dropCaches, dropExpiredCaches } from "./caches.ts"
import type { Line } from "./lines.ts"
import { dropUnusedNames } from "./names.ts"
import { dropDrafts, rewrite } from "./rewrite.ts"
import { subjectsIn, survey } from "./survey.ts"

/** Written last, so that a sweep that was cut short is done again. */
const SWEPT = "swept.json"

export type Swept = { readonly lines: number; readonly names: number; readonly hasNewCommand: boolean }

const commanded = (erasures: readonly Erasure[]) => erasures.filter(({ cause }) => cause !== "retention")

const erasureKeys = (erasures: readonly Erasure[]) => ({
  all: hashId(erasedWithin(erasures)),
  commanded: hashId(erasedWithin(commanded(erasures))),
})

/** Stands for a file as it is, under the erasures that reach its day. There is none if none does. */
function markOf({ day, stamp }: DayFile, erasures: readonly Erasure[]) {
  const erased = erasedWithin(erasures, { from: day * DAY_MS, to: (day + 1) * DAY_MS })
  return erased && hashId(stamp + erased)
}

function standing(home: string, erasures: readonly Erasure[]) {
  const stored = readCache(home, SWEPT)
  const last = isRecord(stored) ? stored : {}
  const clean = new Set(Array.isArray(last.clean) ? last.clean : []).add("")
  const keys = erasureKeys(erasures)
  return {
    hasNews: last.all !== keys.all,
    hasNewCommand: commanded(erasures).length > 0 && last.commanded !== keys.commanded,
    isUnchecked: (file: DayFile) => !clean.has(markOf(file, erasures)),
  }
}

export const areSwept = (home: string, erasures: readonly Erasure[]) => !standing(home, erasures).hasNews

/** What a machine wrote: its own folder, and the files that its imports made in the folders of others. */
const filesOf = (home: string, machines: readonly (string | undefined)[]) =>
  dayFiles(home).filter((file) => machines.includes(file.machine) || machines.includes(writerOf(file)))

/** Whether this machine's files or caches may hold something erased. It opens no day's file. */
export function needsSweep(home: string): boolean {
  const exclusions = readExclusions(home)
  const { erasures } = exclusions
  if (hasUnscoped(home, exclusions)) return true
  if (erasures.length === 0) return false
  const { hasNews, isUnchecked } = standing(home, erasures)
  return hasNews || filesOf(home, [knownMachine(home)]).some(isUnchecked)
}

/** The machine that erased a project may not have seen all its chats here, or, in the first format, its id. */
function widenProjects(home: string, machines: readonly string[], files: readonly DayFile[]) {
  const { erasures } = readExclusions(home)
  const ofProjects = erasures.filter(({ projects, ofMachine }) => projects && machines.includes(ofMachine))
  if (ofProjects.length === 0) return
  const [names, { sessionsOf }] = [allNames(home, [...machines]), subjectsIn(files)]
  const keyOf = ({ at, from, ofMachine }: MachineErasure) => `${at} ${from} ${ofMachine}`
  const lines = [...groupBy(ofProjects, keyOf).values()].flatMap((alike): ErasureLine[] => {
    const ids = new Set(alike.flatMap(({ projects = [] }) => projects))
    const marks = new Set(alike.flatMap(({ sessions = [] }) => sessions))
    const namesakes = names.filter(({ path }) => alike.some((erasure) => isNamedBy(erasure, path)))
    const projects = [...new Set([...ids, ...namesakes.map(({ id }) => id)])]
    const sessions = sessionsOf(projects).filter((mark) => !marks.has(mark))
    const isWider = projects.length > ids.size || sessions.length > 0
    return alike
      .slice(0, isWider ? 1 : 0)
      .map((erasure) => ({ type: ERASURE_TYPE, ...erasure, projects, sessions, named: undefined }))
  })
  appendExclusions(home, lines)
}

export type SweepOptions = {
  readonly now?: number
  /** Also this machine's files, for one that will never sweep its own. */
  readonly machine?: string | undefined
  /** Opens every file, since another program may have filed an event under the wrong day. */
  readonly isThorough?: boolean
}

/** Removes what is erased from the disk. The caller holds the import lock. */
export function sweep(
  home: string,
  { now = Date.now(), machine, isThorough = false }: SweepOptions = {},
): Swept {
  const machines = [...new Set([knownMachine(home), machine].flatMap((each) => each ?? []))]
  scopeOldLines(home)
  const before = standing(home, correctedExclusions(home, now).erasures)
  const opensAll = isThorough || before.hasNewCommand
  for (const each of machines) dropDrafts(join(home, "ledger", each))
  // First too, since on a full disk the rewrites need the room.
  if (opensAll) dropCaches(home)
  const files = filesOf(home, machines).filter((file) => opensAll || before.isUnchecked(file))
  widenProjects(home, machines, files)

  const covering = readExclusions(home).erasures
  const found = survey(files, covering, [])
  withhold(home, found.chats)
  // A hook may make room for its event between the start of the sweep and the rewrite of its file.
  const erasuresAt = (at: number) =>
    at >= now && at <= Date.now() ? readExclusions(home).erasures : covering
  const isUnwanted = ({ fields }: Line) =>
    isErased(covering, fields) && isErased(erasuresAt(fields.at), fields)
  const rewrites = found.files.map((file) => rewrite(file, isUnwanted))
  const lines = sumBy(rewrites, ({ removed }) => removed)
  const folders = [...new Set([...machines, ...files.map((file) => file.machine)])]
  const names = opensAll || before.hasNews || lines > 0 ? dropUnusedNames(home, folders) : 0
  if (opensAll) dropCaches(home)
  else if (before.hasNews) dropExpiredCaches(home)

  const { erasures } = correctedExclusions(home, now, { isSwept: true })
  // A file that has changed since it was opened gets one more look.
  const rewritten = new Set(rewrites.map(({ path }) => path))
  const opened = new Set(files.map(({ stamp }) => stamp))
  const clean = filesOf(home, machines)
    .filter((file) => opened.has(file.stamp) || rewritten.has(file.path) || !before.isUnchecked(file))
    .flatMap((file) => markOf(file, erasures) || [])
  writeCache(home, SWEPT, { ...erasureKeys(erasures), clean })
  return { lines, names, hasNewCommand: before.hasNewCommand }
}
