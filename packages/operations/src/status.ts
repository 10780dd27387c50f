import { runtimeFault } from "@lull/agents"
import { addDays, type DaySummary, isSameSession, placeName, sumCounts, utcDate, type View } from "@lull/core"
import { Ledger, pathOf } from "@lull/ledger"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { loadHistory, type Trial } from "./history.ts"
import { catchUp } from "./import.ts"
import { type Paused, pausedOf } from "./pause.ts"
import { currentSettings } from "./settings.ts"

/** A chat's counters reach back this far. */
const CHAT_DAYS = 14

export type Status = ReturnType<typeof statusOf>
export type NamedSession = Status["agents"][number]

export function statusOf(
  home: string,
  now: number,
  view: View,
  days: readonly DaySummary[],
  paused: Paused | null,
) {
  const tallies = days.flatMap((day) => day.tallies)
  return {
    now,
    zone: view.calendar.zone,
    agents: view.sessions.map((session) => ({
      ...session,
      place: placeName(session, (id) => pathOf(home, id)),
      counters: sumCounts(tallies.filter(({ owner }) => isSameSession(owner, session))),
    })),
    stretchMs: view.clock.stretchMs,
    forecast: view.forecast,
    paused,
    /** Why the installed hooks cannot record, if they cannot. */
    fault: runtimeFault(home),
  }
}

/** Who works, who needs you, and for how long. */
export const currentStatus = (trial: Trial) =>
  Effect.gen(function* () {
    const settings = yield* currentSettings(trial.overrides)
    // The transcript is the only one to know of an Esc.
    if (trial.at === undefined) yield* catchUp(settings)
    const since = addDays(utcDate(trial.at ?? (yield* Clock.currentTimeMillis)), -CHAT_DAYS)
    const { now, view, days, pause } = yield* loadHistory(settings, trial, since)
    return statusOf(
      (yield* Ledger).home,
      now,
      view,
      days.filter(({ date }) => date >= since),
      pausedOf(pause),
    )
  })
