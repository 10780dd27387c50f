import { type Counts, sumCounts } from "../counters/counters.ts"
import type { Folded } from "../fold.ts"
import type { IsoDate } from "../time/dates.ts"
import { lengthOf, totalMs, union } from "../time/spans.ts"
import { MINUTE_MS, SECOND_MS } from "../time/units.ts"
import { type BreakFigures, breakFigures } from "./breaks.ts"
import { gather, groupBy, sumBy } from "./group.ts"
import { daysIn, type Selection } from "./selection.ts"
import { type Timeline, timelines } from "./timeline.ts"
import { type LoggedTurn, turnLog } from "./turn-log.ts"

/** The upper ends of the bins of turn lengths. One more bin holds the rest. */
const LENGTH_BINS_MS = [15 * SECOND_MS, MINUTE_MS, 3 * MINUTE_MS, 10 * MINUTE_MS, 30 * MINUTE_MS]

/** Figures that add up: those of the days make those of the period. */
export type Totals = {
  readonly turns: number
  /** Summed over sessions, so two agents side by side count twice. */
  readonly agentWorkedMs: number
  /** Time in which at least one agent worked. */
  readonly agentWallMs: number
  /** Time that agents were blocked on you, summed over sessions. */
  readonly waitedMs: number
  /** The part of `waitedMs` that was inferred from transcripts. */
  readonly estimatedWaitedMs: number
  readonly deskMs: number
  readonly lullMs: number
}

export type Share = {
  readonly turns: number
  readonly agentWorkedMs: number
  readonly waitedMs: number
  readonly counters: Counts
}

export type TurnLengths = {
  readonly medianMs: number
  readonly p90Ms: number
  readonly bins: readonly { readonly fromMs: number; readonly toMs: number | null; readonly turns: number }[]
}

export type Report = Totals & {
  readonly longestStretchMs: number
  /** The lulls that were long enough to get up in. */
  readonly longLulls: { readonly atLeastMs: number; readonly count: number; readonly totalMs: number }
  readonly counters: Counts
  /** Breaks are yours, so no choice of project or agent narrows them. */
  readonly breaks: BreakFigures
  readonly days: readonly (Totals & { readonly date: IsoDate })[]
  readonly turnLengths: TurnLengths
  readonly agents: readonly (Share & { readonly agent: string })[]
  readonly projects: readonly (Share & { readonly project: string | null })[]
}

function totalsOf(days: readonly Timeline[], turns: number): Totals {
  const lanes = gather(days, (day) => day.lanes)
  const work = gather(lanes, (lane) => lane.work)
  const blocks = gather(lanes, (lane) => lane.blocks)
  return {
    turns,
    agentWorkedMs: totalMs(work),
    agentWallMs: totalMs(union(work)),
    waitedMs: totalMs(blocks),
    estimatedWaitedMs: totalMs(blocks.filter(({ estimated }) => estimated)),
    deskMs: sumBy(days, ({ desk }) => totalMs(desk)),
    lullMs: sumBy(days, ({ lulls }) => totalMs(lulls)),
  }
}

function lengthsOf(log: readonly LoggedTurn[]): TurnLengths {
  const lengths = Float64Array.from(log, ({ workedMs }) => workedMs).sort()
  const quantile = (share: number) => lengths[Math.ceil(share * lengths.length) - 1] ?? 0
  const bins = [0, ...LENGTH_BINS_MS].map((fromMs, index) => {
    const toMs = LENGTH_BINS_MS[index] ?? null
    return { fromMs, toMs, turns: lengths.filter((ms) => ms >= fromMs && ms < (toMs ?? Infinity)).length }
  })
  return { medianMs: quantile(0.5), p90Ms: quantile(0.9), bins }
}

type Owned = { readonly agent: string; readonly project: string | null }

function sharesBy<Key>(days: readonly Timeline[], log: readonly LoggedTurn[], keyOf: (owner: Owned) => Key) {
  const lanes = groupBy(
    gather(days, (day) => day.lanes),
    ({ owner }) => keyOf(owner),
  )
  const tallies = groupBy(
    gather(days, (day) => day.tallies),
    ({ owner }) => keyOf(owner),
  )
  const turns = groupBy(log, keyOf)
  return [...new Set([...lanes.keys(), ...tallies.keys()])]
    .map((key): [Key, Share] => [
      key,
      {
        turns: turns.get(key)?.length ?? 0,
        agentWorkedMs: sumBy(lanes.get(key) ?? [], ({ work }) => totalMs(work)),
        waitedMs: sumBy(lanes.get(key) ?? [], ({ blocks }) => totalMs(blocks)),
        counters: sumCounts(tallies.get(key) ?? []),
      },
    ])
    .sort(([, a], [, b]) => b.agentWorkedMs - a.agentWorkedMs)
}

/** Adds up the selected part of a history. */
export function report(history: Pick<Folded, "days" | "settings">, selection: Selection = {}): Report {
  const days = timelines(history, selection)
  const log = turnLog(history, selection)
  const turnsByDate = groupBy(log, ({ date }) => date)
  const dates = [...groupBy(days, ({ date }) => date)]
    .map(([date, parts]) => ({ date, ...totalsOf(parts, turnsByDate.get(date)?.length ?? 0) }))
    .sort((a, b) => (a.date < b.date ? -1 : 1))
  const stretches = groupBy(
    gather(days, ({ desk }) => desk),
    ({ stretch }) => stretch,
  )
  const atLeastMs = history.settings.report.lullSeconds * SECOND_MS
  const longLulls = union(gather(days, ({ lulls }) => lulls)).filter((lull) => lengthOf(lull) >= atLeastMs)
  const sum = (figure: keyof Totals) => sumBy(dates, (day) => day[figure])
  return {
    turns: log.length,
    agentWorkedMs: sum("agentWorkedMs"),
    agentWallMs: sum("agentWallMs"),
    waitedMs: sum("waitedMs"),
    estimatedWaitedMs: sum("estimatedWaitedMs"),
    deskMs: sum("deskMs"),
    longestStretchMs: [...stretches.values()].reduce(
      (longest, spans) => Math.max(longest, totalMs(spans)),
      0,
    ),
    lullMs: sum("lullMs"),
    longLulls: { atLeastMs, count: longLulls.length, totalMs: totalMs(longLulls) },
    counters: sumCounts(gather(days, ({ tallies }) => tallies)),
    breaks: breakFigures(daysIn(history.days, selection)),
    days: dates,
    turnLengths: lengthsOf(log),
    agents: sharesBy(days, log, ({ agent }) => agent).map(([agent, share]) => ({ agent, ...share })),
    projects: sharesBy(days, log, ({ project }) => project).map(([project, share]) => ({
      project,
      ...share,
    })),
  }
}
