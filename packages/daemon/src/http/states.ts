import { type DaemonState, Refused } from "@lull/client"
import { addDays, type DaySummary, utcDate } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import { CHAT_DAYS, pausedOf, statusOf } from "@lull/operations"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import type { Present } from "../follow/follower.ts"
import { Loop } from "../loop/loop.ts"

export const refused = ({ message }: { readonly message: string }) => new Refused({ message })

const make = Effect.gen(function* () {
  const [ledger, loop] = [yield* Ledger, yield* Loop]
  let finished: { readonly stamp: string; readonly days: readonly DaySummary[] } | undefined

  /** A chat's counters reach back into days that the state has given out. They are read once a day. */
  const finishedDays = ({ now, view, context, pastStamp }: Present) =>
    Effect.gen(function* () {
      if (view.sessions.length === 0) return []
      const stamp = `${pastStamp} ${view.days.map(({ from }) => from)}`
      if (finished?.stamp === stamp) return finished.days
      const since = addDays(utcDate(now), -CHAT_DAYS)
      const history = yield* ledger.history({ settings: context.settings, now, zone: context.zone, since })
      const given = history.days.slice(0, history.days.length - history.view.days.length)
      finished = { stamp, days: given.filter(({ date }) => date >= since) }
      return finished.days
    })

  const of = (present: Present) =>
    Effect.map(finishedDays(present), (earlier): DaemonState => {
      const days = [...earlier, ...present.view.days]
      const status = statusOf(ledger.home, { ...present, paused: pausedOf(present.pause), days })
      return { ...status, settingsFault: present.settingsFault }
    })

  return { of, fresh: Effect.mapError(Effect.flatMap(loop.fresh, of), refused) }
})

/** The present as clients get it. */
export class States extends Context.Tag("@lull/daemon/States")<States, Effect.Effect.Success<typeof make>>() {
  static readonly live = Layer.effect(States, make)
}
