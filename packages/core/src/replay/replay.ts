import { checkArguments } from "../arguments.ts"
import { usualSeconds } from "../breaks/verdict.ts"
import { offersWalks } from "../breaks/walking.ts"
import { clock } from "../clock/clock.ts"
import type { Context } from "../context.ts"
import { decideWith } from "../decide.ts"
import type { Input, LullEvent } from "../events/event.ts"
import { inOrderByDay } from "../events/order.ts"
import { advance, type FoldOptions, firstZone } from "../fold.ts"
import { compose } from "../reducer.ts"
import { reducers, type State } from "../reducers.ts"
import { minutesPerHour } from "../report/gain.ts"
import { sumBy } from "../report/group.ts"
import { report } from "../report/report.ts"
import { daysIn, type Period } from "../report/selection.ts"
import { type Settings, withDefaults } from "../settings/settings.ts"
import { utcMidnight } from "../time/dates.ts"
import { clip, type Span, totalMs } from "../time/spans.ts"
import { DAY_MS, MINUTE_MS } from "../time/units.ts"
import { turns } from "../turns/turns.ts"
import { type Decider, person, type Taken } from "./person.ts"

export type ReplayOptions = FoldOptions & Period

export type Replayed = {
  readonly offers: readonly Readonly<Taken>[]
  /** The share of the breaks' time in which no agent needed you. Null with no offer. */
  readonly freeShare: number | null
  readonly longestStretchMs: number
  readonly movedMs: number
  /** That, for each hour that you really spent at the desk. */
  readonly upMinutesPerHour: number | null
}

export type Replay = Replayed & {
  /** The same days under a timer that goes off after each interval of desk time. */
  readonly timer: Replayed
  readonly deskMs: number
}

const DECIDED = /^(break|notice|surface|strict|lock|walk|photo)\./

/** Whether a walk can be offered depends on there being one. */
const SCREEN = { surface: "system", instance: "replay", usedAt: 0 } as const

const FOR_TIMER: (keyof State)[] = ["calendar", "turns", "clock", "breaks"]
/** The forecast tells how long a walk may be, but decides no offer. */
const FOR_OFFERS: (keyof State)[] = [...FOR_TIMER, "lastInput", "traces", "eeg", "attention"]

/** What bears on an offer many days later: the zone, a hold, and what is usual for you. */
const LASTING: (keyof State)[] = ["calendar", "breaks", "traces", "eeg", "attention"]

const lastingPartOf = (state: State, initial: State): State => ({
  ...initial,
  ...Object.fromEntries(LASTING.map((name) => [name, state[name]])),
  breaks: { ...initial.breaks, holds: state.breaks.holds },
})

const only = (names: readonly string[], context: Context) => reducers(context, (name) => names.includes(name))

function plainTimer(context: Context): Decider {
  const deskAt = clock(context).view
  const { settings } = context
  return (state, now) => {
    const { stretch, stretchMs, deskUntil } = deskAt(state.clock, now, state)
    if (state.breaks.running || stretch === null) return { events: [], wakeAt: Infinity }
    // It cannot see you, so it runs on through a pause that is too short to end the stretch.
    const dueAt = Math.min(now, deskUntil) + settings.breaks.intervalMinutes * MINUTE_MS - stretchMs
    const offer = {
      type: "break.offered",
      at: now,
      reason: "timer",
      seconds: usualSeconds(settings),
    } as const
    return { events: dueAt <= now ? [offer] : [], wakeAt: dueAt }
  }
}

function outcomeOf(who: ReturnType<typeof person>, now: number, period: Period, settings: Settings) {
  const lived = who.lived(now)
  const days = daysIn(lived.days, period)
  const { breaks, longestStretchMs } = report({ days, settings })
  const offers = lived.taken.filter(({ at }) => days.some(({ from, to }) => from <= at && at < to))
  return { offers, freeShare: breaks.freeShare, longestStretchMs, movedMs: breaks.movedMs }
}

/** The time at the desk as it was, with no break taken from it. */
function deskTimes(context: Context) {
  const all = compose({ turns: turns(context), clock: clock(context) })
  let state = all.initial
  const spans: Span[] = []
  const run = (events: readonly Input[]) => {
    state = all.run(state, events, (each) => void spans.push(...each.clock.settled))
  }
  return {
    see: run,
    within(days: readonly Span[], now: number) {
      run([{ type: "time.passed", at: now }])
      const desk = [...spans, ...all.view(state, now).clock.running]
      return sumBy(days, (day) => totalMs(clip(desk, day)))
    },
  }
}

/** Lull's offers and the timer's, side by side. */
function pair(decider: Decider | undefined, context: Context, start: State) {
  const judged = only(FOR_OFFERS, context)
  const own: Decider = (state, now) => decideWith(judged, state, now, context)
  const people = [
    person(
      decider ?? own,
      decider ? reducers(context) : only([...FOR_OFFERS, "days"], context),
      context,
      start,
    ),
    person(plainTimer(context), only([...FOR_TIMER, "days"], context), context, start),
  ] as const
  return {
    see(events: readonly LullEvent[]) {
      for (const each of people) events.forEach(each.see)
    },
    days: (now: number, period: Period) => daysIn(people[1].lived(now).days, period),
    outcome(now: number, period: Period, deskMs: number): Replay {
      function of(who: (typeof people)[number]): Replayed {
        const outcome = outcomeOf(who, now, period, context.settings)
        return { ...outcome, upMinutesPerHour: minutesPerHour(outcome.movedMs, deskMs) }
      }
      return { ...of(people[0]), timer: of(people[1]), deskMs }
    },
  }
}

/** When a replay begins to decide. No stretch and no snooze reaches over two days. */
export const replayBegins = ({ since }: Period) => (since ? utcMidnight(since) - 2 * DAY_MS : 0)

type MoreOptions = {
  /** The state before the first of the days, if those are not all that there are. */
  readonly before?: State | undefined
  /** Stands in for lull's own, to compare another policy with it. */
  readonly decider?: Decider
}

/**
 * `replay`, for events that come in order, a day at a time. `zone` is the first zone that they name, if any.
 * `tried` gives the same days under other settings for breaks, at less cost than a second replay.
 */
export function replayDays(
  days: Iterable<readonly LullEvent[]>,
  { before, decider, ...options }: ReplayOptions & MoreOptions,
  tried?: Settings["breaks"],
): { readonly current: Replay; readonly tried: Replay } {
  const { now, machine, zone = "UTC" } = options
  const given = withDefaults(options.settings)
  const contextFor = (breaks: Settings["breaks"]): Context => ({
    zone,
    machine,
    settings: {
      ...given,
      breaks: { ...breaks, walks: offersWalks({ ...given, breaks }, [SCREEN]) ? "always" : "never" },
      // A replay is of the offers alone.
      notices: { ...given.notices, callBack: false, popups: false },
      strict: { ...given.strict, enabled: false },
    },
  })
  const context = contextFor(given.breaks)
  const lasting = only(LASTING, context)
  let start = lastingPartOf(before ?? lasting.initial, lasting.initial)
  const begin = () => ({
    current: pair(decider, context, start),
    tried: tried && pair(decider, contextFor(tried), start),
    real: deskTimes(context),
  })
  let pairs: ReturnType<typeof begin> | undefined
  for (const day of days) {
    const events = day.filter(({ at, type }) => at <= now && !DECIDED.test(type))
    if ((events.at(-1)?.at ?? 0) < replayBegins(options) && !pairs)
      start = advance(lasting, start, events, [])
    else {
      pairs ??= begin()
      pairs.current.see(events)
      pairs.tried?.see(events)
      pairs.real.see(events)
    }
  }
  pairs ??= begin()
  const deskMs = pairs.real.within(pairs.current.days(now, options), now)
  const current = pairs.current.outcome(now, options, deskMs)
  return { current, tried: pairs.tried?.outcome(now, options, deskMs) ?? current }
}

/** Drops all decisions from a ledger's events, and decides again for someone who accepts every offer. */
export function replay(events: readonly LullEvent[], options: ReplayOptions): Replay {
  checkArguments(events, options)
  const zone = firstZone(events, options.machine) ?? options.zone ?? "UTC"
  return replayDays(inOrderByDay(events), { ...options, zone }).current
}
