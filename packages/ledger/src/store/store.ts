// The one place where the ledger's files are folded into stored state.
import {
  advance,
  type Context,
  type DaySummary,
  type DayTotals,
  dayTotals,
  filingDay,
  groupBy,
  hashId,
  type LullEvent,
  REDUCERS_VERSION,
  reducerSettingsKey,
  reducers,
  type Selection,
  type Settings,
  type State,
  sumBy,
  totalsKey,
} from "@lull/core/internal"
import { readExclusions } from "../append/exclusions.ts"
import { knownMachine } from "../append/home.ts"
import { readStart, type Start, saveStart, startOf } from "../present/start.ts"
import { type DayFile, dayFiles, ofMachine } from "../read/day-files.ts"
import { nameOf, type Records, readRecords, refresh } from "./freshness.ts"
import { type LedgerDay, ledgerDays } from "./ledger-days.ts"
import { snapshotsIn, type Week } from "./snapshots.ts"
import { foldToday } from "./today.ts"

/** A late event costs at most this many days more than those after it. A snapshot a day would fill the disk. */
export const WEEK_DAYS = 7

export type StoreOptions = {
  readonly settings: Settings
  readonly now: number
  /** The system's zone, for a machine that has noted none. */
  readonly zone: string
  /** Folds only this machine's files, in its zones. Such a fold must not save. */
  readonly machine?: string | undefined
  /** False for a trial of other settings or of another moment, which must leave the snapshots alone. */
  readonly saves?: boolean
}

/** Where a fold stands. */
export type Progress = {
  readonly state: State
  readonly skippedLines: number
  /** All that have had a turn in a finished day. */
  readonly agents: readonly string[]
}

/** The same, with the days that it has finished on the way. */
type Reached = { readonly progress: Progress; readonly finished: readonly DaySummary[] }

type Read = { readonly events: readonly LullEvent[]; readonly skippedLines: number }

export const agentsAfter = (known: readonly string[], days: readonly DaySummary[]) => [
  ...new Set([...known, ...days.flatMap(({ turns }) => turns.map(({ agent }) => agent))]),
]

function weeksOf(days: readonly LedgerDay[], firstKey: string): Week[] {
  let key = firstKey
  return [...groupBy(days, ({ day }) => Math.floor(day / WEEK_DAYS))].map(([number, ofWeek]) => {
    key = hashId(ofWeek.reduce((all, { day, stamp }) => all + day + stamp, key))
    return { number, key, days: ofWeek }
  })
}

/** The zone that a machine noted first. A fold must know it before it starts. */
const firstZoneIn = (files: readonly DayFile[], records: Records) =>
  files.flatMap((file) => records.get(nameOf(file))?.zone ?? []).sort((a, b) => a.at - b.at)[0]?.zone

export type Store = ReturnType<typeof openStore>

/** The ledger as it stands. A caller that stays may pass the same `records` again, and its own list of the files. */
export function openStore(
  home: string,
  options: StoreOptions,
  records = readRecords(home),
  listed = dayFiles(home),
) {
  const { settings, now, saves = true } = options
  const [files, today, exclusions] = [
    ofMachine(listed, options.machine),
    filingDay(now),
    readExclusions(home),
  ]
  refresh(records, files, today, saves ? home : undefined)
  const machine = options.machine ?? knownMachine(home) ?? ""
  const notedZone = firstZoneIn(ofMachine(files, machine), records)
  const context: Context = { settings, zone: notedZone ?? options.zone, machine }
  const all = reducers(context)
  const [ledger, snapshots] = [ledgerDays(files, records, exclusions), snapshotsIn(home, saves)]
  const firstKey = hashId(
    JSON.stringify([REDUCERS_VERSION, reducerSettingsKey(settings), context.zone, machine]),
  )
  const weeks = weeksOf(
    ledger.days.filter(({ day }) => day < today),
    firstKey,
  )
  const recent = ledger.days.filter(({ day }) => day >= today)

  function goOn({ progress, finished: before }: Reached, { events, skippedLines }: Read): Reached {
    const finished = [...before]
    const state = advance(all, progress.state, events, finished)
    const agents = agentsAfter(progress.agents, finished.slice(before.length))
    return { progress: { state, skippedLines: progress.skippedLines + skippedLines, agents }, finished }
  }

  const fold = (progress: Progress, days: readonly LedgerDay[]) =>
    days.reduce<Reached>((from, day) => goOn(from, ledger.read(day, now)), { progress, finished: [] })

  /** The days of the last week before this one that has any. */
  function daysBefore(index: number): readonly DaySummary[] {
    const days = index > 0 ? daysIn(index - 1) : []
    return days.length > 0 || index <= 1 ? days : daysBefore(index - 1)
  }

  const totalsPart = (agent: string | undefined) => `totals-${hashId(totalsKey(settings, agent))}`

  /** The state after so many weeks: from the last snapshot that holds, with those after it made and stored. */
  function progressAfter(count: number): Progress {
    let index = count
    let progress: Progress | undefined
    for (const week of weeks.slice(0, count).reverse()) {
      progress = snapshots.read(week, "state")
      if (progress) break
      index--
    }
    progress ??= { state: all.initial, skippedLines: 0, agents: [] }
    let earlier: readonly DaySummary[] | undefined
    for (const week of weeks.slice(index, count)) {
      const { finished, progress: after } = fold(progress, week.days)
      const [before, first] = [earlier, index]
      snapshots.write(week, "days", finished)
      for (const agent of saves ? [undefined, ...after.agents] : [])
        snapshots.write(
          week,
          totalsPart(agent),
          dayTotals(finished, settings, { agent }, () => before ?? daysBefore(first)),
        )
      snapshots.write(week, "state", after)
      if (finished.length > 0) earlier = finished
      progress = after
    }
    if (index < count) snapshots.keepOnly(weeks)
    return progress
  }

  /** A report asks for the latest week twice: for what led into today, and to draw it. */
  let lastRead: { readonly index: number; readonly days: readonly DaySummary[] } | undefined

  /** The days that a week finished. */
  function daysIn(index: number): readonly DaySummary[] {
    if (lastRead?.index !== index) lastRead = { index, days: readDays(index) }
    return lastRead.days
  }

  /** If its file is damaged or gone, the week is folded again. */
  function readDays(index: number): readonly DaySummary[] {
    const week = weeks[index]
    if (!week) return []
    const stored = snapshots.read<DaySummary[]>(week, "days")
    if (stored) return stored
    const { finished } = fold(progressAfter(index), week.days)
    snapshots.write(week, "days", finished)
    return finished
  }

  function totalsIn(index: number, { agent, projects, folders }: Selection): readonly DayTotals[] {
    // Only the totals of all, and of each agent, are kept.
    const [week, part] = [projects || folders ? undefined : weeks[index], totalsPart(agent)]
    const stored = week && snapshots.read<DayTotals[]>(week, part)
    if (stored) return stored
    const totals = dayTotals(daysIn(index), settings, { agent, projects, folders }, () => daysBefore(index))
    if (week && saves) snapshots.write(week, part, totals)
    return totals
  }

  // Earlier days' files may hold some of today's events, which a reader of today's files would not see.
  const early = recent.flatMap(({ day, filedUnder }) =>
    filedUnder.filter((other) => other < today).map((other) => ({ day, other })),
  )
  const key = hashId(
    [weeks.at(-1)?.key ?? firstKey, today, ...early.map(({ day, other }) => `${day}<${other}`)].join(),
  )

  /** Folds what the snapshots lack, and gives the state at the start of today. */
  function update(): { readonly progress: Progress; readonly start: Start } {
    const progress = progressAfter(weeks.length)
    const waiting = early.flatMap(({ day, other }) => ledger.misfiledIn(other, day))
    const start = { ...startOf(today, exclusions), key, state: progress.state, waiting }
    if (saves && files.length > 0) saveStart(home, start)
    return { progress, start }
  }

  /** Where the fold stands at `now`. */
  function current(): Reached {
    const updated = readStart(home)?.key === key ? undefined : update()
    // The files of later days may be years of them, so they are read only for what they hold of today.
    const others = recent.find(({ day }) => day === today)?.filedUnder ?? []
    const later = recent.filter(({ day }) => others.includes(day))
    const follows = (file: DayFile) =>
      file.day === today && (options.machine ?? file.machine) === file.machine
    function start() {
      const { progress, start } = updated ?? update()
      const waiting = [...start.waiting, ...later.flatMap(({ day }) => ledger.misfiledIn(day, today))]
      return { ...start, waiting, state: { progress, finished: [] } }
    }
    const run = (from: Reached, events: readonly LullEvent[]) => goOn(from, { events, skippedLines: 0 })
    const following = { key: key + later.map(({ stamp }) => stamp), now, exclusions, follows, start, run }
    const { state, skippedLines } = foldToday<Reached>(home, following, saves)
    return goOn(state, { events: [], skippedLines })
  }

  /** How much `update` would have to read. */
  function unfoldedBytes(): number {
    const has = snapshots.listed()
    const unfolded = weeks.slice(weeks.findLastIndex((week) => has(week, "state")) + 1)
    return sumBy(
      unfolded.flatMap((week) => week.days.flatMap((day) => day.files)),
      ({ size }) => size,
    )
  }

  return {
    /** Differs whenever the state at the start of today may. */
    key,
    context,
    exclusions,
    isZoneNoted: notedZone !== undefined,
    isEmpty: files.length === 0,
    ledger,
    weeks,
    current,
    update,
    progressAfter,
    unfoldedBytes,
    daysIn,
    daysBefore,
    totalsIn,
  }
}
