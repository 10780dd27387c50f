import { isRoute, ROUTES, type Route } from "@lull/client"
import { parseJson } from "@lull/core/internal"
import { neverMake } from "@lull/ledger/internal"
import type {} from "@lull/operations"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { doHeavyWork, Job } from "./follow/heavy-work.ts"
import type { Reply } from "./http/children.ts"
import { type Handlers, IN_CHILD } from "./http/handlers.ts"
import { Caller, type Services } from "./process/caller.ts"

const Request = Schema.Struct({ route: Schema.String.pipe(Schema.filter(isRoute)), input: Schema.Unknown })

const handlers: Partial<Handlers<Services>> = IN_CHILD

const replyTo = <R extends Route>(route: R, given: unknown) =>
  Effect.gen(function* () {
    const handler = yield* Effect.fromNullable(handlers[route])
    const input = yield* Schema.validate(ROUTES[route].takes)(given)
    return yield* Effect.match(handler(input), {
      onSuccess: (answer): Reply<unknown> => ({ answer }),
      onFailure: ({ message }): Reply<unknown> => ({ message }),
    })
  })

/** The work of a child of the daemon: from what it reads, to what it prints. */
export const doJob = (json: string) =>
  Effect.gen(function* () {
    neverMake((yield* Caller).home)
    const job = yield* Schema.decodeUnknown(Schema.Union(Job, Request))(parseJson(json))
    if ("settings" in job) return yield* Effect.as(doHeavyWork(job), "")
    return JSON.stringify(yield* replyTo(job.route, job.input))
  })
