import { clock } from "../clock/clock.ts"
import type { Context } from "../context.ts"
import { hashId } from "../events/id.ts"
import { QUESTIONS, type Question } from "../events/vocabulary.ts"
import type { State } from "../reducers.ts"
import { momentOn } from "../time/clock-time.ts"
import { DAY_MS, HOUR_MS, MINUTE_MS, SECOND_MS } from "../time/units.ts"
import type { LocalDay } from "../time/zone.ts"

/** One question never follows on the heels of another. */
const APART_MS = 5 * MINUTE_MS
/** A running flow grows by the minute, so one that has not grown for this long is over. */
const FLOW_OVER_MS = 2 * MINUTE_MS
/** The day's end is asked of those who began at least this long before it, and for a few hours. */
const DAY_END = { workedMs: HOUR_MS, lastsMs: 3 * HOUR_MS }

export type DueQuestion = { readonly question: Question; readonly trigger: string; readonly at: number }

type Trigger = { readonly trigger: string; readonly at: number; readonly lastsMs?: number }

/** One moment in each span of the day. They come from a hash, so that they owe nothing to your state. */
export function controlTimes(day: LocalDay, { settings, machine = "" }: Context): number[] {
  const spanMs = settings.checks.controlHours * HOUR_MS
  return Array.from({ length: Math.ceil((day.to - day.from) / spanMs) }, (_, span) => {
    const share = Number.parseInt(hashId(`control:${day.date}:${machine}:${span}`).slice(0, 8), 16) / 2 ** 32
    return day.from + span * spanMs + Math.floor((share * spanMs) / SECOND_MS) * SECOND_MS
  })
}

const TRIGGERS: Record<Question, (state: State, context: Context) => Trigger[]> = {
  sleepiness: ({ checks: { fatigueOfferAt }, calendar }, context) => [
    ...(fatigueOfferAt === null ? [] : [{ trigger: "fatigue", at: fatigueOfferAt }]),
    ...controlTimes(calendar, context).map((at) => ({ trigger: "control", at })),
  ],
  workload({ attention: { lastFlow: flow, lastDebug: debug }, calendar, notice }, { settings }) {
    const { flowMinutes, debugMinutes, dayEndAt } = settings.checks
    const endAt = momentOn(calendar, dayEndAt)
    const triggers: Trigger[] = []
    if (flow && flow.to - flow.from >= flowMinutes * MINUTE_MS)
      triggers.push({ trigger: "flow", at: flow.to + FLOW_OVER_MS })
    if (debug?.to && debug.to - debug.from >= debugMinutes * MINUTE_MS)
      triggers.push({ trigger: "debugging", at: debug.to })
    if (notice.arrivedAt >= calendar.from && notice.arrivedAt <= endAt - DAY_END.workedMs)
      triggers.push({ trigger: "day-end", at: endAt, lastsMs: DAY_END.lastsMs })
    return triggers
  },
  reactions: ({ checks }, { settings }) => [
    {
      trigger: "reminder",
      at: checks.asking.reactions.at + settings.checks.reminderDays * DAY_MS,
      lastsMs: Infinity,
    },
  ],
}

function dueOf(question: Question, state: State, now: number, context: Context): DueQuestion[] {
  const { gapMinutes, staleMinutes } = context.settings.checks
  const { asking } = state.checks
  const { at: askedAt, trigger: asked, deferred } = asking[question]
  const apartAt = Math.max(...QUESTIONS.map((each) => asking[each].at)) + APART_MS

  const fresh = (triggers: readonly Trigger[], notBefore: number) =>
    triggers.flatMap(({ trigger, at, lastsMs = staleMinutes * MINUTE_MS }) =>
      at > askedAt && Math.max(now, notBefore) <= at + lastsMs
        ? [{ question, trigger, at: Math.max(at, notBefore) }]
        : [],
    )
  // You asked for it to come back, so the gap does not hold it.
  const returning = deferred?.returns
    ? [
        {
          trigger: asked ?? "snooze",
          at: deferred.until,
          ...(question === "reactions" && { lastsMs: Infinity }),
        },
      ]
    : []
  const restsUntil = Math.max(apartAt, askedAt + gapMinutes * MINUTE_MS, deferred?.until ?? 0)
  return [...fresh(returning, apartAt), ...fresh(TRIGGERS[question](state, context), restsUntil)]
}

/** The question to ask next, and from when. The decider holds it in flow, in a hold and over typing. */
export function nextQuestion(state: State, now: number, context: Context): DueQuestion | undefined {
  const wanted = QUESTIONS.filter((question) => context.settings.checks[question])
  if (wanted.length === 0 || clock(context).view(state.clock, now, state).deskUntil <= now) return undefined
  // Of those that are due already, the first in the lists wins: a fatigue offer before a control time.
  return wanted
    .flatMap((question) => dueOf(question, state, now, context))
    .sort((a, b) => Math.max(a.at, now) - Math.max(b.at, now))[0]
}
