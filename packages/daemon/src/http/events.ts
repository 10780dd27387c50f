import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api } from "@lull/client"
import * as Effect from "effect/Effect"
import { Loop } from "../loop/loop.ts"
import { record } from "../loop/record.ts"
import { refused } from "./states.ts"

export const eventsHandlers = HttpApiBuilder.group(Api, "events", (handlers) =>
  handlers.handle("report", ({ payload }) =>
    Effect.gen(function* () {
      const [loop, stored] = [yield* Loop, yield* Effect.mapError(record(payload.events), refused)]
      loop.nudge()
      return { stored }
    }),
  ),
)
