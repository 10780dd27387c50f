import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api } from "@lull/client"
import { finishBreak, type Services, setHold, skipBreak, snoozeBreak, startBreak } from "@lull/operations"
import * as Effect from "effect/Effect"
import { refused, States } from "./states.ts"

export const answer = (operation: Effect.Effect<unknown, { readonly message: string }, Services>) =>
  Effect.gen(function* () {
    const { fresh } = yield* States
    if ((yield* fresh).paused)
      return yield* refused({ message: "Recording is paused, so nothing was noted." })
    yield* Effect.mapError(operation, refused)
    return yield* fresh
  })

export const breaksHandlers = HttpApiBuilder.group(Api, "breaks", (handlers) =>
  handlers
    .handle("start", ({ payload }) => answer(startBreak(payload)))
    .handle("finish", ({ payload }) => answer(finishBreak(payload)))
    .handle("snooze", () => answer(snoozeBreak))
    .handle("skip", () => answer(skipBreak))
    .handle("hold", ({ payload }) => answer(setHold(payload.hold, payload.isOn))),
)
