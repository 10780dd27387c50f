import { askHosts, removeOldNotes } from "@lull/agents/internal/live"
import { SECOND_MS } from "@lull/core/internal"
import { Ledger, onDisk } from "@lull/ledger/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { record } from "../loop/record.ts"
import { Caller } from "../process/caller.ts"
import { surviving } from "../process/log.ts"
import type { Present } from "./follower.ts"

/** While a chat is at work or has just stopped. Its call waits two seconds for what this finds. */
const CLOSELY_MS = SECOND_MS / 4
const JUST_STOPPED_MS = 5 * SECOND_MS
/** A chat that is done can still be killed. */
const LOOSELY_MS = 4 * SECOND_MS
/** The most of a core that asking may take. Without /proc it starts programs. */
const MAX_SHARE = 0.02

/** Asks the hosts of the open chats what they are doing, and stores what the ledger lacks. It never ends. */
export const followHosts = ({ latest, next }: Record<"latest" | "next", Effect.Effect<Present>>) =>
  Effect.gen(function* () {
    const [{ home }, { env }] = [yield* Ledger, yield* Caller]
    let [askedAt, costMs] = [-Infinity, 0]
    /** The present lags a moment behind what was stored. */
    let outdated: Present | undefined
    removeOldNotes(home, yield* Clock.currentTimeMillis)

    const ask = (present: Present) =>
      Effect.gen(function* () {
        const now = yield* Clock.currentTimeMillis
        askedAt = performance.now()
        const events = yield* onDisk(home, () =>
          askHosts(home, env, present.state, now, { keepsAsking: true }),
        )
        costMs = performance.now() - askedAt
        if ((yield* record(events)) > 0) outdated = present
      })

    function waitMsIn(present: Present, now: number): number {
      const { sessions, queue } = present.view
      if (present.pause || sessions.length + queue.waiting.length === 0 || present === outdated)
        return Infinity
      const isLively = sessions.some(
        ({ state, sinceMs }) => state !== "done" || sinceMs + now - present.now < JUST_STOPPED_MS,
      )
      const everyMs = isLively ? Math.max(CLOSELY_MS, Math.min(costMs / MAX_SHARE, SECOND_MS)) : LOOSELY_MS
      return askedAt + everyMs - performance.now()
    }

    for (;;) {
      const present = yield* latest
      const waitMs = waitMsIn(present, yield* Clock.currentTimeMillis)
      if (waitMs > 0) yield* Effect.timeoutOption(next, present === outdated ? CLOSELY_MS : waitMs)
      else yield* surviving("ask the agents' hosts")(ask(present))
    }
  })
