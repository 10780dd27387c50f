import { type Clock, clock, type DeskSpan, MIN_BREAK_SECONDS } from "../clock/clock.ts"
import { WALK, type Walk } from "../clock/walks.ts"
import type { ReducerContext } from "../context.ts"
import { type Counters, type Tally, talliesOf } from "../counters/counters.ts"
import type { EventOf } from "../events/event.ts"
import { NONE, type Reducer } from "../reducer.ts"
import { clip, type Span } from "../time/spans.ts"
import { HOUR_MS, SECOND_MS } from "../time/units.ts"
import { type LocalDay, localDay } from "../time/zone.ts"
import { isSameSession, type OpenTurn, type Turn } from "../turns/turn.ts"
import { REVIVAL_MS, type Turns, unsettledTurns } from "../turns/turns.ts"
import { type SpentByChat, spentByChat } from "../usage/usage.ts"
import { BLANK_PAGES, type Paged, type Pages, pagesOn } from "./pages.ts"

/** Until this long after its end, a day can still change: a block that began in it may yet be answered. */
const SETTLE_MS = REVIVAL_MS + HOUR_MS

export type TakenBreak = Span & {
  readonly category: string | null
  /** You just left, while an agent worked. That is a walk, and no break that you took. */
  readonly isUnasked?: true
}

/** All that a report needs of one day. A turn that crosses midnight is in both days, whole. */
export type DaySummary = LocalDay &
  Omit<Pages, "spent"> & {
    readonly spent: readonly SpentByChat[]
    readonly turns: readonly Turn[]
    readonly desk: readonly DeskSpan[]
    readonly tallies: readonly Tally[]
    /** Each is in the day on which it ended. */
    readonly breaks: readonly TakenBreak[]
    /** The walks that you went on without a word. */
    readonly leavings: readonly Span[]
  }

type Counted = { readonly tallies: readonly Tally[]; readonly pages: Pages }
type OpenDay = Counted & { readonly day: LocalDay }

const NOTHING: Counted = { tallies: NONE, pages: BLANK_PAGES }

export type Days = {
  /** The days that can still change, oldest first. The last is today. */
  readonly open: readonly OpenDay[]
  readonly turns: readonly Turn[]
  readonly desk: readonly DeskSpan[]
  readonly breaks: readonly TakenBreak[]
  /** The end of the latest walk among those. */
  readonly walkedAt: number
  /** The days that the latest event finished. They are given out here, and dropped at the next. */
  readonly settled: readonly DaySummary[]
}

type Earlier = Paged & {
  readonly calendar: LocalDay
  readonly turns: Turns
  readonly clock: Clock
  readonly counters: Counters
}

/** Finishes the last day's counts and starts today's, with the quiet days between that time may spill into. */
function turnPage(open: readonly OpenDay[], earlier: Earlier): OpenDay[] {
  const { calendar: today, counters } = earlier
  const last = open.at(-1)?.day
  if (!last) return [{ day: today, ...NOTHING }]
  const upToToday = (day: LocalDay) => ({ ...day, to: Math.min(day.to, today.from) })
  // A change of zone can leave the start where it was, and then all that was counted is today's.
  const counted = {
    tallies: counters.settled,
    pages: last.from === today.from ? BLANK_PAGES : pagesOn(earlier, last),
  }
  const days = [...open.slice(0, -1), { day: upToToday(last), ...counted }]
  for (let from = last.to; from < Math.min(today.from, last.to + SETTLE_MS); ) {
    const day = localDay(from, last.zone)
    days.push({ day: upToToday(day), ...NOTHING })
    from = day.to
  }
  return [...days, { day: today, ...NOTHING }]
}

const touches = ({ startedAt, endedAt }: Turn, day: LocalDay) =>
  startedAt < day.to && (startedAt >= day.from || (endedAt ?? Infinity) > day.from)

/** A turn that goes on is given out again at its next end. */
const without = (state: Days, { opening }: OpenTurn): Days => ({
  ...state,
  turns: state.turns.filter((turn) => turn.startedAt !== opening.startedAt || !isSameSession(turn, opening)),
})

function withBreak(state: Days, { at, seconds, category, isResumed }: EventOf<"break.finished">): Days {
  const from = at - seconds * SECOND_MS
  if (isResumed)
    return { ...state, breaks: [...state.breaks.slice(0, -1), { from, to: at, category: category ?? null }] }
  // Two surfaces may each report the end of one break.
  if (seconds < MIN_BREAK_SECONDS || from < (state.breaks.at(-1)?.to ?? 0) - MIN_BREAK_SECONDS * SECOND_MS)
    return state
  return { ...state, breaks: [...state.breaks, { from, to: at, category: category ?? null }] }
}

function withWalk(state: Days, ended: Walk | null): Days {
  if ((ended?.to ?? 0) === state.walkedAt) return state
  if (!ended) return { ...state, walkedAt: 0 }
  const { from, to, isAsked } = ended
  const walk = { from, to, category: WALK, ...(!isAsked && { isUnasked: true as const }) }
  return { ...state, walkedAt: to, breaks: [...state.breaks, walk] }
}

/** Gathers what the other reducers settle, and gives out each day once it is finished. */
export function days(context: ReducerContext): Reducer<Days, DaySummary[], Earlier> {
  const viewClock = clock(context).view

  function summarise(state: Days, which: readonly OpenDay[], now: number, earlier: Earlier): DaySummary[] {
    const turns = [...state.turns, ...unsettledTurns(earlier.turns, now)]
    const desk = [...state.desk, ...viewClock(earlier.clock, now, earlier).running]
    const today = state.open.at(-1)?.day
    const ended = (day: LocalDay) => state.breaks.filter(({ to }) => to >= day.from && to < day.to)
    return which
      .map(({ day, tallies, pages }) => {
        const [kept, atDesk] = [day === today ? pagesOn(earlier, day) : pages, clip(desk, day)]
        return {
          ...day,
          turns: turns.filter((turn) => touches(turn, day)),
          desk: atDesk,
          breaks: ended(day).filter(({ isUnasked }) => !isUnasked),
          leavings: ended(day).filter(({ isUnasked }) => isUnasked),
          tallies: day === today ? talliesOf(earlier.counters) : tallies,
          ...kept,
          spent: spentByChat(kept.spent, atDesk),
        }
      })
      .filter((day) => Object.values(day).some((rows) => Array.isArray(rows) && rows.length > 0))
  }

  function finish(state: Days, at: number, earlier: Earlier): Days {
    const finished = state.open.filter(({ day }) => at >= day.to + SETTLE_MS)
    const open = state.open.slice(finished.length)
    const from = open[0]?.day.from ?? at
    return {
      open,
      walkedAt: state.walkedAt,
      turns: state.turns.filter(({ endedAt }) => (endedAt ?? at) >= from),
      desk: state.desk.filter(({ to }) => to > from),
      breaks: state.breaks.filter(({ to }) => to >= from),
      settled: summarise(state, finished, at, earlier),
    }
  }

  return {
    initial: { open: NONE, turns: NONE, desk: NONE, breaks: NONE, walkedAt: 0, settled: NONE },
    evolve(given, event, earlier) {
      const { at } = event
      const { calendar, turns, clock } = earlier
      const back = withWalk(given, clock.walk)
      const kept = turns.reopened ? without(back, turns.reopened) : back
      const previous = event.type === "break.finished" ? withBreak(kept, event) : kept
      const today = previous.open[previous.open.length - 1]?.day
      const isNewDay = calendar.from !== today?.from || calendar.zone !== today.zone
      const state =
        isNewDay || turns.settled.length + clock.settled.length + previous.settled.length > 0
          ? {
              open: isNewDay ? turnPage(previous.open, earlier) : previous.open,
              turns: turns.settled.length > 0 ? previous.turns.concat(turns.settled) : previous.turns,
              desk: clock.settled.length > 0 ? previous.desk.concat(clock.settled) : previous.desk,
              breaks: previous.breaks,
              walkedAt: previous.walkedAt,
              settled: NONE,
            }
          : previous
      return at >= (state.open[0]?.day.to ?? Infinity) + SETTLE_MS ? finish(state, at, earlier) : state
    },
    view: (state, now, earlier) => [...state.settled, ...summarise(state, state.open, now, earlier)],
  }
}
