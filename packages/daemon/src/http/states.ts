import type { DaemonState } from "@lull/client"
import { addDays, type DaySummary, hashId, utcDate } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import { CHAT_DAYS, pausedOf, statusOf } from "@lull/operations"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Present } from "../follow/follower.ts"
import { lastWeekFor } from "../follow/last-week.ts"
import { Loop } from "../loop/loop.ts"
import { Caller } from "../process/caller.ts"
import { type Fault, Refused } from "./refused.ts"
import { visitIn } from "./visit.ts"

function sourcesIn({ state, view, context }: Present): DaemonState["sources"] {
  const { sleepiness, workload, reactions } = context.settings.checks
  const isThere = {
    agents: state.turns.answer ?? state.sessions.ended[0] ?? state.turns.open[0],
    editor: state.activity.latest ?? view.surfaces.some(({ surface }) => surface === "editor"),
    eeg: state.eeg.minutes.latest ?? context.settings.eeg.source !== "none",
    checks: state.checks.answers.latest ?? (sleepiness || workload || reactions),
  }
  return (["agents", "editor", "eeg", "checks"] as const).filter((source) => isThere[source])
}

const make = Effect.gen(function* () {
  const [ledger, loop, { env }] = [yield* Ledger, yield* Loop, yield* Caller]
  let finished: { readonly stamp: string; readonly days: readonly DaySummary[] } | undefined

  /** A chat's counters reach back into days that the state has given out. They are read once a day. */
  const finishedDays = ({ now, view, context, pastStamp }: Present) =>
    Effect.gen(function* () {
      if (view.sessions.length + view.queue.waiting.length === 0) return []
      const stamp = `${pastStamp} ${view.days.map(({ from }) => from)}`
      if (finished?.stamp === stamp) return finished.days
      const since = addDays(utcDate(now), -CHAT_DAYS)
      const history = yield* ledger.history({ settings: context.settings, now, zone: context.zone, since })
      const given = history.days.slice(0, history.days.length - history.view.days.length)
      finished = { stamp, days: given.filter(({ date }) => date >= since) }
      return finished.days
    })

  const of = (present: Present) =>
    Effect.zipWith(
      finishedDays(present),
      Effect.provideService(lastWeekFor(present), Ledger, ledger),
      (earlier, lastWeek): DaemonState => {
        const days = [...earlier, ...present.view.days]
        const status = statusOf(ledger.home, env, {
          ...present,
          paused: pausedOf(present.pause),
          days,
          lastWeek,
        })
        const surfaces = [...new Set(present.view.surfaces.map(({ surface }) => surface))]
        return {
          ...status,
          surfaces,
          visit: visitIn(ledger.home, present),
          settingsFault: present.settingsFault,
          settingsStamp: hashId(JSON.stringify(present.context.settings)),
          sources: sourcesIn(present),
        }
      },
    )

  return { of, fresh: Effect.flatMap(loop.fresh, of) }
})

/** The present as clients get it. */
export class States extends Context.Tag("@lull/daemon/States")<States, Effect.Effect.Success<typeof make>>() {
  static readonly live = Layer.effect(States, make)
}

export const freshState = Effect.flatMap(States, ({ fresh }) => fresh)

/** Runs an operation, and gives the state that follows from it. */
export const thenState = <Needs>(operation: Effect.Effect<unknown, Fault, Needs>) =>
  Effect.andThen(operation, freshState)

/** The same, for an operation that a pause would drop without a word. */
export const unlessPaused = <Needs>(operation: Effect.Effect<unknown, Fault, Needs>) =>
  Effect.gen(function* () {
    if ((yield* freshState).paused)
      return yield* new Refused({ message: "Recording is paused, so nothing was noted." })
    return yield* thenState(operation)
  })
