import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api } from "@lull/client"
import { deferQuestion, noteReactions, rateSleepiness, rateWorkload, type Services } from "@lull/operations"
import * as Effect from "effect/Effect"
import { ask } from "./questions.ts"
import { refused, States } from "./states.ts"

const thenState = (operation: Effect.Effect<unknown, { readonly message: string }, Services>) =>
  Effect.andThen(
    Effect.mapError(operation, refused),
    Effect.flatMap(States, ({ fresh }) => fresh),
  )

export const checksHandlers = HttpApiBuilder.group(Api, "checks", (handlers) =>
  handlers
    .handle("validation", () => ask({ kind: "checks" }))
    .handle("sleepiness", ({ payload }) => thenState(rateSleepiness(payload.rating)))
    .handle("workload", ({ payload }) => thenState(rateWorkload(payload)))
    .handle("reactions", ({ payload }) => thenState(noteReactions(payload)))
    .handle("defer", ({ payload }) => thenState(deferQuestion(payload.question, payload.by))),
)
