import {
  advance,
  type Context,
  type DaySummary,
  type Folded,
  filingDay,
  groupBy,
  type IsoDate,
  inOrder,
  type LullEvent,
  type Reducers,
  reducers,
  type Settings,
  utcMidnight,
} from "@lull/core"
import { knownMachine } from "../append/home.ts"
import { type DayFile, dayFiles } from "./day-files.ts"
import { findFirstZone } from "./first-zone.ts"
import { readEvents } from "./lines.ts"
import { type Progress, snapshotsIn, weeksOf } from "./snapshots.ts"

export type HistoryOptions = {
  readonly settings: Settings
  readonly now: number
  /** The system's zone, for a machine that has noted none. */
  readonly zone: string
  /** Days before this date may be left out of `days`, which saves reading their summaries. */
  readonly since?: IsoDate | undefined
  /** False for a trial of other settings or of another moment, which must leave the snapshots alone. */
  readonly saves?: boolean
}

export type History = Folded & {
  readonly skippedLines: number
  /** Whether this machine has ever written its zone down. */
  readonly isZoneNoted: boolean
  /** Whether the ledger has no file at all. */
  readonly isEmpty: boolean
}

type Replayed = Progress & { readonly days: DaySummary[] }

const byDay = (files: readonly DayFile[]) => groupBy(files, ({ day }) => day)

/** Folds the files a day at a time. Gives up, with `undefined`, at an event filed under the wrong day. */
function foldFiles(
  all: Reducers,
  from: Progress,
  files: readonly DayFile[],
  now: number,
): Replayed | undefined {
  let { state, skippedLines } = from
  const days: DaySummary[] = []
  for (const [day, ofDay] of byDay(files)) {
    const read = readEvents(ofDay)
    if (read.events.some(({ at }) => filingDay(at) !== day)) return undefined
    state = advance(all, state, inOrder(read.events.filter(({ at }) => at <= now)), days)
    skippedLines += read.skippedLines
  }
  return { state, skippedLines, days }
}

function foldFromSnapshots(home: string, files: DayFile[], context: Context, options: HistoryOptions) {
  const { now, since, saves = true } = options
  const all = reducers(context)
  const snapshots = snapshotsIn(home)
  const weeks = weeksOf(
    files.filter(({ day }) => day < filingDay(now)),
    context,
  )
  const resumed = snapshots.resume(weeks, since ? filingDay(utcMidnight(since)) - 1 : -Infinity)
  const days = resumed?.days ?? []
  let progress = resumed?.progress ?? { state: all.initial, skippedLines: 0 }

  const unsaved = weeks.slice(resumed?.weeks)
  for (const week of unsaved) {
    const folded = foldFiles(all, progress, week.files, now)
    if (!folded) return undefined
    progress = { state: folded.state, skippedLines: folded.skippedLines }
    days.push(...folded.days)
    if (saves) snapshots.save(week, folded.days, progress)
  }
  if (saves && unsaved.length > 0) snapshots.keepOnly(weeks)

  const rest = foldFiles(
    all,
    progress,
    files.filter(({ day }) => day >= filingDay(now)),
    now,
  )
  return rest && { ...rest, days: [...days, ...rest.days] }
}

/** The slow way, for a ledger that another program has filed in its own manner: it is read twice. */
function foldMisfiled(all: Reducers, files: readonly DayFile[], now: number): Replayed {
  const filed = byDay(files)
  const misfiled: LullEvent[][] = []
  let skippedLines = 0
  for (const [day, ofDay] of filed) {
    const read = readEvents(ofDay)
    misfiled.push(read.events.filter(({ at }) => filingDay(at) !== day))
    skippedLines += read.skippedLines
  }
  const strays = groupBy(misfiled.flat(), ({ at }) => filingDay(at))
  const days: DaySummary[] = []
  let state = all.initial
  for (const day of [...new Set([...filed.keys(), ...strays.keys()])].sort((a, b) => a - b)) {
    const inPlace = readEvents(filed.get(day) ?? []).events.filter(({ at }) => filingDay(at) === day)
    const events = inPlace.concat(strays.get(day) ?? []).filter(({ at }) => at <= now)
    state = advance(all, state, inOrder(events), days)
  }
  return { state, skippedLines, days }
}

/** The whole ledger, of all machines, folded up to `now`. It holds one day's events in memory at a time. */
export function readHistory(home: string, options: HistoryOptions): History {
  const { settings, now, saves = true } = options
  const machine = knownMachine(home) ?? ""
  const files = dayFiles(home)
  const own = files.filter((file) => file.machine === machine)
  const noted = findFirstZone(home, own, saves)
  const context = { settings, zone: noted ?? options.zone, machine }
  const all = reducers(context)
  const { state, days, skippedLines } =
    foldFromSnapshots(home, files, context, options) ?? foldMisfiled(all, files, now)
  const view = all.view(state, now)
  return {
    now,
    settings,
    days: [...days, ...view.days],
    view,
    state,
    skippedLines,
    isZoneNoted: noted !== undefined,
    isEmpty: files.length === 0,
  }
}
