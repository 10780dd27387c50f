import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api } from "@lull/client"
import { changeSettings, settingsForm } from "@lull/operations"
import * as Effect from "effect/Effect"
import { Loop } from "../loop/loop.ts"
import { refused } from "./states.ts"

export const settingsHandlers = HttpApiBuilder.group(Api, "settings", (handlers) =>
  handlers
    .handle("list", () => Effect.mapError(settingsForm, refused))
    .handle("change", ({ payload }) =>
      Effect.gen(function* () {
        const assignments = payload.changes.map(({ key, value }) => ({ key, value: value ?? undefined }))
        yield* Effect.uninterruptible(changeSettings(assignments))
        yield* Effect.map(Loop, (loop) => loop.nudge())
        return yield* settingsForm
      }).pipe(Effect.mapError(refused)),
    ),
)
