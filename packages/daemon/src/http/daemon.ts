import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api, type Health } from "@lull/client"
import * as Effect from "effect/Effect"

/** Time for the answer to leave before the server closes. */
const FAREWELL_MS = 20

export const daemonHandlers = (health: Health, stop: Effect.Effect<unknown>) =>
  HttpApiBuilder.group(Api, "daemon", (handlers) =>
    handlers
      .handle("health", () => Effect.succeed(health))
      .handle("stop", () =>
        Effect.asVoid(Effect.forkDaemon(Effect.delay(Effect.interruptible(stop), FAREWELL_MS))),
      ),
  )
