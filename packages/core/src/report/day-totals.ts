import type { DeskSpan } from "../clock/clock.ts"
import { COUNTERS } from "../counters/counters.ts"
import type { DaySummary } from "../days/days.ts"
import type { Settings } from "../settings/settings.ts"
import { lengthOf, type Span, totalMs, union } from "../time/spans.ts"
import { MINUTE_MS, SECOND_MS } from "../time/units.ts"
import type { LocalDay } from "../time/zone.ts"
import type { Turn } from "../turns/turn.ts"
import { type SpentTotal, spentTotals } from "../usage/usage.ts"
import { type BreakTotals, breakTotals } from "./breaks.ts"
import { gather, groupBy, sumBy } from "./group.ts"
import { isChatSelected, isSelected, type Selection } from "./selection.ts"
import { isShown, type Lane, type Timeline, timelineOf } from "./timeline.ts"
import {
  type Cut,
  cutAmong,
  idleTimes,
  MAX_IDLE_MS,
  measuredBlocksOf,
  timeAtOnce,
  type WaitTotals,
} from "./waits.ts"

/** Raise this when the totals' shape or meaning changes, so that no stored ones are used. */
const TOTALS_VERSION = 7

/** Names all that stored totals depend on, beside their days. */
export const totalsKey = ({ turns, report }: Settings, agent: string | undefined) =>
  JSON.stringify([TOTALS_VERSION, turns.parkMinutes, report.lullSeconds, agent])

/** Times that add up: those of the days make those of the period. */
export type Times = {
  /** Summed over sessions, so two agents side by side count twice. */
  readonly agentWorkedMs: number
  /** Time in which at least one agent worked. */
  readonly agentWallMs: number
  /** Time that agents were blocked on you, summed over sessions. */
  readonly waitedMs: number
  /** The part of `waitedMs` that was inferred from transcripts. */
  readonly estimatedWaitedMs: number
  /** From a finished turn to your next prompt in that chat, where that came within an hour. */
  readonly idleMs: number
  /** The part of `agentWorkedMs` whose waits are unknown, and so missing from `waitedMs`. */
  readonly workWithUnknownWaitsMs: number
  readonly deskMs: number
  readonly lullMs: number
}

export type Owned = { readonly agent: string; readonly project: string | null }

/** A turn that reaches beyond a day, as that day tells it. */
export type Crossing = Pick<Turn, "agent" | "session" | "project" | "folder" | "startedAt"> & {
  readonly workedMs: number
}

/** What a report needs of one day, in a small part of the room. Only what may go on over midnight stays whole. */
export type DayTotals = BreakTotals &
  WaitTotals &
  LocalDay & {
    readonly hasEeg: boolean
    /** Null if the selection leaves nothing to show. */
    readonly times: Times | null
    readonly projects: readonly string[]
    /** How long each turn that lies inside the day worked. `turns` counts these. */
    readonly lengths: readonly number[]
    readonly folders: readonly string[]
    readonly work: readonly (Owned & {
      folder: string | null
      idleMs: number
      cut?: Cut
      turns: number
      workedMs: number
      waitedMs: number
      unknownMs: number
    })[]
    readonly counts: readonly (Owned & { counts: readonly number[] })[]
    readonly spent: readonly SpentTotal[]
    readonly carriedIn: readonly Crossing[]
    readonly carriedOn: readonly Crossing[]
    readonly stretches: readonly { readonly stretch: number; readonly ms: number }[]
    /** The long lulls, apart from the lulls that touch an end of the day. */
    readonly longLulls: { readonly count: number; readonly totalMs: number }
    readonly edgeLulls: readonly Span[]
  }

const unknownIn = (lanes: readonly Lane[]) =>
  sumBy(lanes, ({ owner, work }) => (owner.waitsUnknown ? totalMs(work) : 0))

function timesOf({ lanes, desk, lulls }: Timeline, idleMs: number): Times {
  const work = gather(lanes, (lane) => lane.work)
  const blocks = gather(lanes, (lane) => lane.blocks)
  return {
    agentWorkedMs: totalMs(work),
    agentWallMs: totalMs(union(work)),
    waitedMs: totalMs(blocks),
    estimatedWaitedMs: totalMs(blocks.filter(({ estimated }) => estimated)),
    idleMs,
    workWithUnknownWaitsMs: unknownIn(lanes),
    deskMs: totalMs(desk),
    lullMs: totalMs(lulls),
  }
}

const ownerKey = ({ agent, project, folder }: Owned & { readonly folder?: string | null }) =>
  `${agent}\n${project ?? "\n"}\n${folder ?? ""}`

/** One row for each agent, project and worktree. */
const byOwner = <Item extends { readonly owner: Owned }, Sum>(
  items: readonly Item[],
  sumOf: (own: Item[], key: string) => Sum,
) =>
  [...groupBy(items, ({ owner }) => ownerKey(owner))].flatMap(([key, own]) =>
    own.slice(0, 1).map(({ owner: { agent, project } }) => ({ agent, project, ...sumOf(own, key) })),
  )

const crossing = ({ agent, session, project, folder, startedAt, work }: Turn): Crossing => ({
  folder,
  agent,
  session,
  project,
  startedAt,
  workedMs: totalMs(work),
})

const stretchesOf = (desk: readonly DeskSpan[]) =>
  [...groupBy(desk, ({ stretch }) => stretch)].map(([stretch, spans]) => ({ stretch, ms: totalMs(spans) }))

function projectsOf({ turns, desk, tallies, spent }: DaySummary): string[] {
  const owners = [...turns, ...desk, ...spent, ...tallies.map(({ owner }) => owner)]
  return [...new Set(owners.map(({ project }) => project))].filter((id) => id !== null)
}

/**
 * The totals of each day, narrowed to the selection's agent and projects but not to its period.
 * `earlier` gives the days just before these, and is asked only for a break or a wait that began in them.
 */
export function dayTotals(
  days: readonly DaySummary[],
  settings: Settings,
  selection: Selection = {},
  earlier: () => readonly DaySummary[] = () => [],
): DayTotals[] {
  const dayAt = (at: number) =>
    days.findLast(({ from }) => from <= at) ?? earlier().findLast(({ from }) => from <= at)
  /** A change of zone can make a day as short as it likes. */
  function turnsBefore(at: number, since: number): readonly Turn[] {
    const day = at > since ? dayAt(at - 1) : undefined
    return day ? [...turnsBefore(day.from, since), ...day.turns] : []
  }
  return days.map((day) => {
    const timeline = timelineOf(day, selection, settings.turns.parkMinutes * MINUTE_MS)
    const begun = day.turns.filter((turn) => turn.startedAt >= day.from && isSelected(turn, selection))
    const spent = day.spent.filter((row) => isChatSelected(row, day, selection))
    const goesOn = ({ endedAt }: Turn) => (endedAt ?? Infinity) >= day.to
    const inside = begun.filter((turn) => !goesOn(turn))
    const [turns, begunBy] = [groupBy(inside, ownerKey), groupBy(begun, ownerKey)]
    const firstStart = begun.reduce((first, { startedAt }) => Math.min(first, startedAt), Infinity)
    const yesterday = turnsBefore(day.from, firstStart - MAX_IDLE_MS)
    const idle = idleTimes(
      day.turns,
      yesterday.filter(({ endedAt }) => (endedAt ?? Infinity) <= day.from),
    )
    const idleOf = (some: readonly Turn[] = []) => some.flatMap((turn) => idle.get(turn) ?? [])
    const idles = idleOf(begun)
    const isAtEdge = ({ from, to }: Span) => from <= day.from || to >= day.to
    const long = timeline.lulls.filter(
      (lull) => !isAtEdge(lull) && lengthOf(lull) >= settings.report.lullSeconds * SECOND_MS,
    )
    return {
      ...breakTotals(day, dayAt, selection),
      idles,
      blocks: measuredBlocksOf(
        day.turns.filter((turn) => isSelected(turn, selection)),
        day,
      ),
      atOnceMs: timeAtOnce(gather(timeline.lanes, ({ work }) => work)),
      folders: [...new Set(day.turns.flatMap(({ folder }) => folder ?? []))],
      date: day.date,
      zone: day.zone,
      to: day.to,
      hasEeg: day.eeg.length > 0,
      times: isShown(timeline) || spent.length > 0 ? timesOf(timeline, sumBy(idles, Number)) : null,
      projects: projectsOf(day),
      lengths: inside.map(({ work }) => totalMs(work)),
      work: byOwner(timeline.lanes, (lanes, key) => ({
        folder: lanes[0]?.owner.folder ?? null,
        turns: turns.get(key)?.length ?? 0,
        idleMs: sumBy(idleOf(begunBy.get(key)), Number),
        ...(lanes.some(({ blocks }) => blocks.length > 0) && { cut: cutAmong(begunBy.get(key) ?? []) }),
        workedMs: sumBy(lanes, ({ work }) => totalMs(work)),
        waitedMs: sumBy(lanes, ({ blocks }) => totalMs(blocks)),
        unknownMs: unknownIn(lanes),
      })),
      counts: byOwner(timeline.tallies, (tallies) => ({
        counts: COUNTERS.map((_, slot) => sumBy(tallies, ({ counts }) => counts[slot] ?? 0)),
      })),
      spent: spentTotals(spent),
      carriedIn: day.turns.filter(({ startedAt }) => startedAt < day.from).map(crossing),
      carriedOn: begun.filter(goesOn).map(crossing),
      stretches: stretchesOf(timeline.desk),
      longLulls: { count: long.length, totalMs: totalMs(long) },
      edgeLulls: timeline.lulls.filter(isAtEdge),
    }
  })
}
