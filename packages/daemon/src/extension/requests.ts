// What a paired browser can ask for.
import type { Input } from "@lull/client"
import { answerLock, type LullEvent, MINUTE_MS, usualSeconds } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import {
  type Browser,
  finishBreak,
  setHold,
  skipBreak,
  snoozeBreak,
  startBreak,
  startWalk,
} from "@lull/operations"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { Present } from "../follow/follower.ts"
import { type Fault, Refused } from "../http/refused.ts"
import { Loop } from "../loop/loop.ts"
import { wholeSecond } from "../loop/presence.ts"
import { record } from "../loop/record.ts"
import { Phone } from "../phone/phone.ts"
import { operation, type Services } from "../process/caller.ts"

/** A page that is closed in full screen says no more. */
const FULL_SCREEN_MS = MINUTE_MS

export const notePresence = ({ presence }: Input<"POST /extension/presence">, { id }: Browser) =>
  Effect.gen(function* () {
    const now = yield* Clock.currentTimeMillis
    const loop = yield* Loop
    if (presence === "full-screen" || presence === "windowed")
      return yield* loop.setAside(id, presence === "windowed" ? now : now + FULL_SCREEN_MS)
    const { view } = yield* loop.latest
    // Someone who watches an agent touches nothing, and is still at the desk.
    if (
      presence === "idle" &&
      now < view.clock.deskUntil &&
      view.sessions.some(({ state }) => state === "working")
    )
      return
    const at = wholeSecond(Math.floor, now)
    const event: LullEvent =
      presence === "idle" || presence === "locked"
        ? { type: "user.left", at: now, reason: presence }
        : {
            type: "user.acted",
            at,
            surface: "browser",
            instance: id,
            ...(presence === "typing" && { typing: true }),
          }
    yield* record([event])
  })

function operationFor(
  { action, seconds }: Input<"POST /extension/act">,
  { view, context }: Present,
): Effect.Effect<unknown, Fault, Services> {
  switch (action) {
    case "start-break":
      return operation(startBreak, {
        seconds: seconds ?? view.breaks.offer?.seconds ?? usualSeconds(context.settings),
      })
    case "start-walk":
      return operation(startWalk)
    case "finish-break":
      return seconds === undefined
        ? new Refused({ message: "Give the `seconds` that the break ran." })
        : operation(finishBreak, { seconds })
    case "snooze":
      return operation(snoozeBreak)
    case "skip":
      return operation(skipBreak)
    case "pause":
    case "resume":
      return operation(setHold, "dnd", action === "pause")
    case "start-meeting":
    case "end-meeting":
      return operation(setHold, "meeting", action === "start-meeting")
  }
}

export const act = (request: Input<"POST /extension/act">) =>
  Effect.gen(function* () {
    yield* operationFor(request, yield* (yield* Loop).fresh)
  })

export const takeWayOut = (request: Input<"POST /extension/lock">) =>
  Effect.gen(function* () {
    const { state, now, context } = yield* (yield* Loop).fresh
    const { judging } = yield* (yield* Phone).current
    const answer = answerLock(state, { ...request, canJudge: judging?.isReady === true }, now, context)
    if ("refusal" in answer) return yield* new Refused({ message: answer.refusal })
    yield* (yield* Ledger).append(answer.events)
  })
