import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import * as HttpServerRequest from "@effect/platform/HttpServerRequest"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { Api, LoginCode } from "@lull/client"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { oneTimeCodes } from "./codes.ts"

const SPENT = "This link has been used, or is too old. Run `lull ui` for another."

/** Whoever has the token gets a code from `handlers`, and a page can `trade` that for the token. */
export function loginFor(token: string) {
  const codes = oneTimeCodes()
  const issue = Effect.map(Clock.currentTimeMillis, (now) => ({ code: codes.issue(now) }))
  return {
    handlers: HttpApiBuilder.group(Api, "login", (handlers) => handlers.handle("code", () => issue)),
    trade: Effect.gen(function* () {
      const given = yield* Effect.orElseSucceed(HttpServerRequest.schemaBodyJson(LoginCode), () => undefined)
      return given && codes.redeem(given.code, yield* Clock.currentTimeMillis)
        ? HttpServerResponse.unsafeJson({ token })
        : HttpServerResponse.unsafeJson({ message: SPENT }, { status: 401 })
    }),
  }
}
