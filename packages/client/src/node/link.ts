import { isRecord, parseJson } from "@lull/core/internal"
import * as Effect from "effect/Effect"
import { originOf } from "../address.ts"
import { DaemonFailed } from "./ensure.ts"
import { call, type Running } from "./find.ts"

/** A link that opens the dashboard once. The code is in the fragment, which no request carries. */
export const dashboardLink = (daemon: Running): Effect.Effect<string, DaemonFailed> =>
  Effect.gen(function* () {
    const body = yield* Effect.orElseSucceed(call(daemon, "POST", "/api/login-code"), () => undefined)
    const answer = parseJson(body ?? "")
    if (isRecord(answer) && typeof answer.code === "string") return `${originOf(daemon)}/#code=${answer.code}`
    return yield* new DaemonFailed({
      message: "The daemon gave no link. Run `lull daemon stop`, and try again.",
    })
  })
