import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import type { Bundles } from "@lull/agents/internal"
import { Api } from "@lull/client"
import { listHooks, setHooks } from "@lull/operations"
import * as Effect from "effect/Effect"
import { ask } from "./questions.ts"
import { refused } from "./states.ts"

export const setupHandlers = (bundles: Bundles) =>
  HttpApiBuilder.group(Api, "setup", (handlers) =>
    handlers
      .handle("hooks", () => listHooks)
      .handle("changeHooks", ({ payload: { agent, profile } }) =>
        setHooks(agent, profile, bundles).pipe(Effect.mapError(refused), Effect.andThen(listHooks)),
      )
      .handle("doctor", () => Effect.map(ask({ kind: "doctor" }), ({ checks }) => checks)),
  )
