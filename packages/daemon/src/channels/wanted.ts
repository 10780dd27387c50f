import type { Notice } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import { messageFor, statusOf } from "@lull/operations"
import * as Effect from "effect/Effect"
import type { Present } from "../follow/follower.ts"
import { lastWeekFor } from "../follow/last-week.ts"
import { Caller } from "../process/caller.ts"

/** Differs when a notice is out of date. A chat that has yet to be announced that way changes nothing until it is. */
export function keyOf(notice: Notice | null, { view }: Present, way: "shownAt" | "pushedAt" | "calledAt") {
  const told = notice?.kind === "call-back" ? view.queue.waiting.filter((chat) => chat[way] !== null) : []
  return (
    notice && JSON.stringify([notice.kind, notice.at, told.map(({ session, cause }) => [session, cause])])
  )
}

export const statusIn = (present: Present, notice?: Notice) =>
  Effect.gen(function* () {
    const [{ home }, { env }, lastWeek] = [yield* Ledger, yield* Caller, yield* lastWeekFor(present)]
    return statusOf(home, env, { ...present, notice, lastWeek, paused: null, days: [] })
  })

export const messageIn = (notice: Notice, present: Present) =>
  Effect.flatMap(statusIn(present, notice), ({ notice: worded, queue }) =>
    Effect.map(Effect.fromNullable(worded), (words) =>
      messageFor(words, queue, present.context.settings, present.now),
    ),
  )
