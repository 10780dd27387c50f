import { openOffer, runningBreak } from "./breaks/breaks.ts"
import { FORECAST_EVERY_MS, nextMultiple } from "./breaks/gate.ts"
import { latestHold } from "./breaks/holds.ts"
import { verdictOn } from "./breaks/policy.ts"
import type { Go, Verdict } from "./breaks/verdict.ts"
import { agentWait, type Waiting } from "./breaks/waiting.ts"
import { inWords } from "./breaks/why.ts"
import { clock } from "./clock/clock.ts"
import type { Context } from "./context.ts"
import type { EventOf, LullEvent } from "./events/event.ts"
import { hashId } from "./events/id.ts"
import type { NoticeKind } from "./events/vocabulary.ts"
import { isActiveElsewhere } from "./notices/active-machine.ts"
import { type Aside, nextAside } from "./notices/asides.ts"
import { decideCalls } from "./notices/calls.ts"
import { showing } from "./notices/notice.ts"
import { summaryDueAt } from "./notices/summary.ts"
import { placesIn } from "./notices/surfaces.ts"
import { walkNotice } from "./notices/walks.ts"
import { decidingReducers, type Reducers, type State } from "./reducers.ts"
import type { Settings } from "./settings/settings.ts"
import { decideLock } from "./strict/decide.ts"
import { isExtension } from "./strict/view.ts"
import { SECOND_MS } from "./time/units.ts"

export type Decision = {
  /** To be appended. Then decide again. */
  readonly events: readonly LullEvent[]
  /** The next moment worth deciding at if nothing happens, or Infinity. */
  readonly wakeAt: number
}

export type Explanation = {
  readonly text: string
  /** The same without how long you have sat, for a surface that shows that beside it. */
  readonly shortText: string
  readonly because: Verdict["because"]
  /** When that can next change by itself, if it can. */
  readonly until: number | null
  readonly waiting: Waiting
  readonly hasSurface: boolean
  /** Whether a hold silences notices, whatever else is the case. */
  readonly isHeld: boolean
}

const made = new WeakMap<Context, { all: Reducers; deskAt: ReturnType<typeof clock>["view"] }>()

function judge(before: State, now: number, context: Context, some?: Reducers) {
  const tools = made.get(context) ?? { all: decidingReducers(context), deskAt: clock(context).view }
  made.set(context, tools)
  const state = (some ?? tools.all).evolve(before, { type: "time.passed", at: now })
  const desk = tools.deskAt(state.clock, now, state)
  return { state, desk, verdict: verdictOn(state, desk, now, context.settings) }
}

/** Without pop-ups the status line is the place for offers, and it is always there. */
const hasSurface = (state: State, { notices }: Settings) =>
  state.surfaces.some(({ hasFocus }) => hasFocus !== false) || !notices.popups

/** Ids come from the moment, so that two deciders that race write one event. */
const offered = (
  { reason, seconds, moment, chance, isWalk, costMs }: Go,
  at: number,
): EventOf<"break.offered"> => ({
  type: "break.offered",
  at,
  reason,
  seconds,
  moment,
  ...(chance !== null && { chance: Math.round(chance * 100) / 100 }),
  ...(isWalk && { isWalk }),
  ...(costMs && { costMs }),
  id: hashId(`offer:${at}`),
})

const shown = (notice: NoticeKind, at: number, instance: string): EventOf<"notice.shown"> => ({
  type: "notice.shown",
  at,
  notice,
  instance,
  id: hashId(`notice:${notice}:${at}:${instance}`),
})

const shownAside = ({ notice, instance, cause, trigger }: Aside, at: number): EventOf<"notice.shown"> => ({
  ...shown(notice, at, instance),
  cause,
  ...(trigger !== undefined && { trigger }),
})

/**
 * The one decider: whether to lock or to offer a break, which notice shows, and where. Offers fall only on whole
 * seconds, so that how soon after an event it is asked makes no difference.
 */
export const decide = (before: State, now: number, context: Context): Decision =>
  decideWith(undefined, before, now, context)

/** The same for a state of which only `some` reducers are kept up. */
export function decideWith(
  some: Reducers | undefined,
  before: State,
  now: number,
  context: Context,
): Decision {
  const { settings } = context
  const { state, desk, verdict } = judge(before, now, context, some)
  const locking = decideLock(state, desk, now, settings)
  const act = (...events: LullEvent[]): Decision => ({ events, wakeAt: now })
  // Of several machines only the one that you sit at speaks up, so a slow sync cannot double a notice.
  const isElsewhere = isActiveElsewhere(state.activeMachine)
  const mayLock = !isElsewhere || !locking.events.some(({ type }) => type === "lock.started")
  if (mayLock && locking.events.length > 0) return locking
  const places = settings.notices.popups && !isElsewhere ? placesIn(state.surfaces) : []
  const instance = places[0]?.instance

  const heldUntil = latestHold(state, now, settings).until
  const calls = decideCalls(state, now, { heldUntil, instance }, context)
  if (calls.events.length > 0) return act(...calls.events)
  if (isElsewhere || !hasSurface(state, settings))
    return { events: [], wakeAt: Math.min(calls.wakeAt, mayLock ? locking.wakeAt : Infinity) }
  if (instance !== undefined && state.notice.isOfferLost && openOffer(state.breaks, now))
    return act(shown("offer", now, instance))

  const ofWalk = instance !== undefined && now >= heldUntil ? walkNotice(state, desk, now) : undefined
  if (instance !== undefined && ofWalk) return act(shown(ofWalk, now, instance))

  const stepMs = verdict.because === "now" && verdict.moment.endsWith("-wait") ? FORECAST_EVERY_MS : SECOND_MS
  if (verdict.because === "now" && now % stepMs === 0) {
    return act(offered(verdict, now), ...(instance === undefined ? [] : [shown("offer", now, instance)]))
  }

  const notice = showing(state.notice, now, state)
  const busyUntil = Math.max(
    heldUntil,
    notice?.until ?? 0,
    state.strict.lock?.until ?? 0,
    runningBreak(state.breaks, now)?.givenUpAt ?? 0,
  )
  // The extension shows only offers and call backs.
  const reader = places.find((each) => !isExtension(each))?.instance
  const summaryAt = reader === undefined ? Infinity : Math.max(summaryDueAt(state, settings), busyUntil)
  if (reader !== undefined && summaryAt <= now && verdict.because !== "now")
    return act(shown("summary", now, reader))

  const aside = verdict.because === "now" ? undefined : nextAside(state, now, busyUntil, context)
  if (aside && aside.at <= now) return act(shownAside(aside, now))

  const offerAt = nextMultiple(verdict.because === "now" ? now : verdict.until - 1, SECOND_MS)
  const wakes = [
    offerAt,
    locking.wakeAt,
    calls.wakeAt,
    summaryAt,
    aside?.at ?? Infinity,
    notice?.until ?? Infinity,
    state.attention.slotEnd ?? Infinity,
  ]
  return { events: [], wakeAt: Math.min(...wakes.filter((at) => at > now)) }
}

/** Why there is an offer at `now`, or none. */
export function explain(before: State, now: number, context: Context): Explanation {
  const { settings } = context
  const { state, desk, verdict } = judge(before, now, context)
  const situation = {
    verdict,
    offer: state.breaks.offer,
    stretchMs: desk.stretchMs,
    hasSurface: hasSurface(state, settings),
  }
  return {
    ...inWords({ ...situation, now, zone: state.calendar.zone, settings }),
    because: verdict.because,
    until: verdict.because === "now" || verdict.until === Infinity ? null : verdict.until,
    waiting: agentWait(state, now, settings),
    hasSurface: situation.hasSurface,
    isHeld: now < latestHold(state, now, settings).until,
  }
}
