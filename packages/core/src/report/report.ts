import { type Counts, sumCounts } from "../counters/counters.ts"
import type { Settings } from "../settings/settings.ts"
import type { IsoDate } from "../time/dates.ts"
import { lengthOf, totalMs, union } from "../time/spans.ts"
import { MINUTE_MS, SECOND_MS } from "../time/units.ts"
import { isSameSession } from "../turns/turn.ts"
import {
  type Priced,
  pricedOn,
  sumUsage,
  type Usage,
  type UsageFigures,
  usageFigures,
} from "../usage/usage.ts"
import { type BreakFigures, sumBreaks } from "./breaks.ts"
import type { Crossing, DayTotals, Owned, Times } from "./day-totals.ts"
import { gather, groupBy, quantile, sumBy } from "./group.ts"
import { type Days, totalsOf } from "./history.ts"
import { daysIn, type Period, type Selection } from "./selection.ts"
import { type Cut, sumCuts, sumWaits, type WaitFigures } from "./waits.ts"

/** The upper ends of the bins of turn lengths. One more bin holds the rest. */
const LENGTH_BINS_MS = [15 * SECOND_MS, MINUTE_MS, 3 * MINUTE_MS, 10 * MINUTE_MS, 30 * MINUTE_MS]

/** Figures that add up: those of the days make those of the period. */
export type Totals = Times & { readonly turns: number }

export type Share = {
  readonly turns: number
  readonly agentWorkedMs: number
  readonly waitedMs: number
  readonly idleMs: number
  readonly workWithUnknownWaitsMs: number
  readonly permissions: Cut
  readonly counters: Counts
  readonly usage: Usage
}

export type WorktreeShare = Pick<Share, "turns" | "agentWorkedMs" | "waitedMs" | "idleMs"> & {
  readonly folder: string
}

export type TurnLengths = {
  readonly medianMs: number
  readonly p90Ms: number
  readonly bins: readonly { readonly fromMs: number; readonly toMs: number | null; readonly turns: number }[]
}

export type Report = Totals &
  UsageFigures &
  WaitFigures & {
    readonly longestStretchMs: number
    /** The lulls that were long enough to get up in. */
    readonly longLulls: { readonly atLeastMs: number; readonly count: number; readonly totalMs: number }
    readonly counters: Counts
    /** Each belongs to the project and agent that you were with when it began. */
    readonly breaks: BreakFigures
    readonly days: readonly (Totals & { readonly date: IsoDate; readonly usage: Usage })[]
    readonly turnLengths: TurnLengths
    readonly agents: readonly (Share & { readonly agent: string })[]
    readonly projects: readonly (Share & {
      readonly project: string | null
      readonly worktrees: readonly WorktreeShare[]
    })[]
  }

function sumOf(days: readonly DayTotals[]): Totals {
  const sum = (figure: keyof Times) => sumBy(days, ({ times }) => times?.[figure] ?? 0)
  return {
    turns: sumBy(days, ({ lengths, carriedOn }) => lengths.length + carriedOn.length),
    agentWorkedMs: sum("agentWorkedMs"),
    agentWallMs: sum("agentWallMs"),
    waitedMs: sum("waitedMs"),
    estimatedWaitedMs: sum("estimatedWaitedMs"),
    idleMs: sum("idleMs"),
    workWithUnknownWaitsMs: sum("workWithUnknownWaitsMs"),
    deskMs: sum("deskMs"),
    lullMs: sum("lullMs"),
  }
}

/** The turns that outlast the day on which they began, each as the last of `all` days tells it. */
function crossingsOf(days: readonly DayTotals[], all: readonly DayTotals[]): Crossing[] {
  const tellings = groupBy(
    gather(all, ({ carriedIn }) => carriedIn),
    ({ startedAt }) => startedAt,
  )
  return gather(days, ({ carriedOn }) => carriedOn).map(
    (first) => tellings.get(first.startedAt)?.findLast((each) => isSameSession(each, first)) ?? first,
  )
}

function lengthsOf(days: readonly DayTotals[], crossings: readonly Crossing[]): TurnLengths {
  const inside = gather(days, (day) => day.lengths)
  const lengths = new Float64Array(inside.concat(crossings.map(({ workedMs }) => workedMs))).sort()
  function shorterThan(ms: number) {
    let [low, high] = [0, lengths.length]
    while (low < high) {
      const middle = (low + high) >> 1
      if ((lengths[middle] ?? ms) < ms) low = middle + 1
      else high = middle
    }
    return low
  }
  const bins = [0, ...LENGTH_BINS_MS].map((fromMs, index) => {
    const toMs = LENGTH_BINS_MS[index] ?? null
    return { fromMs, toMs, turns: (toMs === null ? lengths.length : shorterThan(toMs)) - shorterThan(fromMs) }
  })
  return { medianMs: quantile(lengths, 0.5), p90Ms: quantile(lengths, 0.9), bins }
}

function sharesBy<Key>(
  days: readonly DayTotals[],
  crossings: readonly Crossing[],
  priced: readonly Priced[],
  keyOf: (owner: Owned) => Key,
) {
  const work = groupBy(
    gather(days, (day) => day.work),
    keyOf,
  )
  const counts = groupBy(
    gather(days, (day) => day.counts),
    keyOf,
  )
  const [crossed, spent] = [groupBy(crossings, keyOf), groupBy(priced, keyOf)]
  return [...new Set([...work.keys(), ...counts.keys(), ...spent.keys()])]
    .map((key): [Key, Share] => {
      const own = work.get(key) ?? []
      return [
        key,
        {
          turns: sumBy(own, ({ turns }) => turns) + (crossed.get(key)?.length ?? 0),
          agentWorkedMs: sumBy(own, ({ workedMs }) => workedMs),
          waitedMs: sumBy(own, ({ waitedMs }) => waitedMs),
          idleMs: sumBy(own, ({ idleMs }) => idleMs),
          permissions: sumCuts(own.flatMap(({ cut }) => cut ?? [])),
          workWithUnknownWaitsMs: sumBy(own, ({ unknownMs }) => unknownMs),
          counters: sumCounts(counts.get(key) ?? []),
          usage: sumUsage(spent.get(key)),
        },
      ]
    })
    .sort(([, a], [, b]) => b.agentWorkedMs - a.agentWorkedMs)
}

/** The worktrees of each project, the busiest first. Its own folder is none of them. */
function worktreesBy(
  days: readonly DayTotals[],
  crossings: readonly Crossing[],
  keyOf: (owner: Owned) => unknown,
) {
  const rows = gather(days, ({ work }) => work.filter(({ folder }) => folder !== null))
  const shares = [...groupBy(rows, ({ folder }) => folder ?? "")].map(([folder, own]) => ({
    key: own[0] && keyOf(own[0]),
    folder,
    turns: sumBy(own, ({ turns }) => turns) + crossings.filter((each) => each.folder === folder).length,
    agentWorkedMs: sumBy(own, ({ workedMs }) => workedMs),
    waitedMs: sumBy(own, ({ waitedMs }) => waitedMs),
    idleMs: sumBy(own, ({ idleMs }) => idleMs),
  }))
  const byProject = groupBy(
    shares.sort((a, b) => b.agentWorkedMs - a.agentWorkedMs),
    ({ key }) => key,
  )
  return (project: unknown): WorktreeShare[] =>
    (byProject.get(project) ?? []).map(({ key, ...share }) => share)
}

function longestStretchMs(days: readonly DayTotals[]): number {
  const stretches = groupBy(
    gather(days, (day) => day.stretches),
    ({ stretch }) => stretch,
  )
  const lengths = [...stretches.values()].map((parts) => sumBy(parts, ({ ms }) => ms))
  return lengths.reduce((longest, ms) => Math.max(longest, ms), 0)
}

function longLullsOf(days: readonly DayTotals[], atLeastMs: number): Report["longLulls"] {
  const joined = union(gather(days, ({ edgeLulls }) => edgeLulls)).filter(
    (lull) => lengthOf(lull) >= atLeastMs,
  )
  return {
    atLeastMs,
    count: joined.length + sumBy(days, ({ longLulls }) => longLulls.count),
    totalMs: totalMs(joined) + sumBy(days, ({ longLulls }) => longLulls.totalMs),
  }
}

/**
 * Adds up the totals of a period. Those of later days are needed too, for the turns that outlast it.
 * Projects for which `rowOf` gives one id share a row.
 */
export function reportFrom(
  totals: readonly DayTotals[],
  settings: Settings,
  period: Period = {},
  rowOf = (project: string) => project,
): Report {
  const inPeriod = daysIn(totals, period)
  const days = inPeriod.filter(({ times }) => times !== null)
  const crossings = crossingsOf(days, totals)
  const { lullMs, ...sums } = sumOf(days)
  const projectOf = ({ project }: Owned) => project && rowOf(project)
  const worktreesOf = worktreesBy(days, crossings, projectOf)
  const priced = gather(days, pricedOn)
  const pricedByDate = groupBy(priced, ({ date }) => date)
  return {
    ...sums,
    ...sumWaits(days),
    ...usageFigures(priced),
    longestStretchMs: longestStretchMs(days),
    lullMs,
    longLulls: longLullsOf(days, settings.report.lullSeconds * SECOND_MS),
    counters: sumCounts(gather(days, ({ counts }) => counts)),
    breaks: sumBreaks(inPeriod),
    days: [...groupBy(days, ({ date }) => date)]
      .map(([date, parts]) => ({ date, ...sumOf(parts), usage: sumUsage(pricedByDate.get(date)) }))
      .sort((a, b) => (a.date < b.date ? -1 : 1)),
    turnLengths: lengthsOf(days, crossings),
    agents: sharesBy(days, crossings, priced, ({ agent }) => agent).map(([agent, share]) => ({
      agent,
      ...share,
    })),
    projects: sharesBy(days, crossings, priced, projectOf).map(([project, share]) => ({
      project,
      ...share,
      worktrees: worktreesOf(project),
    })),
  }
}

/** Adds up the selected part of a history. */
export const report = (
  folded: Days,
  selection: Selection = {},
  rowOf?: (project: string) => string,
): Report => reportFrom(totalsOf(folded, selection), folded.settings, selection, rowOf)
