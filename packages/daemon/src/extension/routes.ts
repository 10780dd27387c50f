import type * as HttpApp from "@effect/platform/HttpApp"
import * as HttpServerRequest from "@effect/platform/HttpServerRequest"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { EXTENSION_PAYLOADS, EXTENSION_STREAM, lineOfState } from "@lull/client"
import { addBrowser, type Browser, browserWith, type Services } from "@lull/operations"
import * as Clock from "effect/Clock"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import type * as Schema from "effect/Schema"
import * as Stream from "effect/Stream"
import type { States } from "../http/states.ts"
import { Loop } from "../loop/loop.ts"
import type { Phone } from "../phone/phone.ts"
import type { PairingCodes } from "./pairing.ts"
import { act, notePresence, takeWayOut } from "./requests.ts"
import { stateFor, statesFor } from "./state.ts"

type Needs = Services | Loop | States | Phone
type Fault = { readonly message: string }

class TurnedAway extends Data.TaggedError("TurnedAway")<Fault & { readonly status: number }> {}

const WRONG_CODE = "That code is wrong, used or too old. `lull browser pair` gives another."
const NOT_PAIRED = "This browser is not paired. `lull browser pair` gives a code."

const payloadOf = <Payload>(schema: Schema.Schema<Payload>) =>
  Effect.mapError(
    HttpServerRequest.schemaBodyJson(schema),
    (error) =>
      new TurnedAway({
        status: 400,
        message: error._tag === "ParseError" ? error.message : "Send a small JSON body.",
      }),
  )

const caller = Effect.gen(function* () {
  const { headers } = yield* HttpServerRequest.HttpServerRequest
  const token = /^Bearer (\w+)$/i.exec(headers.authorization ?? "")?.[1]
  const browser = token === undefined ? undefined : yield* browserWith(token)
  return browser ?? (yield* new TurnedAway({ status: 401, message: NOT_PAIRED }))
})

const pair = (codes: PairingCodes) =>
  Effect.gen(function* () {
    const { code } = yield* payloadOf(EXTENSION_PAYLOADS.pair)
    if (!codes.redeem(code, yield* Clock.currentTimeMillis))
      return yield* new TurnedAway({ status: 401, message: WRONG_CODE })
    return HttpServerResponse.unsafeJson({ token: yield* addBrowser })
  })

const thenState = <Payload>(
  schema: Schema.Schema<Payload>,
  work: (payload: Payload, browser: Browser) => Effect.Effect<unknown, Fault, Needs>,
) =>
  Effect.gen(function* () {
    const browser = yield* caller
    yield* work(yield* payloadOf(schema), browser)
    return HttpServerResponse.unsafeJson(yield* stateFor(browser, yield* (yield* Loop).fresh))
  })

const stream = Effect.gen(function* () {
  const [browser, needs] = [yield* caller, yield* Effect.context<Needs>()]
  if (!(yield* Loop).hasRoom())
    return yield* new TurnedAway({ status: 409, message: "Too many surfaces are open. Close one." })
  const lines = statesFor(browser).pipe(
    Stream.map(lineOfState),
    Stream.encodeText,
    Stream.provideContext(needs),
  )
  return HttpServerResponse.stream(lines, { contentType: "text/event-stream" })
})

type Route = Effect.Effect<
  HttpServerResponse.HttpServerResponse,
  Fault,
  Needs | HttpServerRequest.HttpServerRequest
>

/** Answers everything under /extension. */
export const extensionRoutes = (codes: PairingCodes) =>
  Effect.gen(function* () {
    const needs = yield* Effect.context<Needs>()
    // Two tabs may answer one lock at once.
    const inTurn = (yield* Effect.makeSemaphore(1)).withPermits(1)
    const routes = new Map<string, Route>([
      ["POST /extension/pair", pair(codes)],
      ["POST /extension/presence", thenState(EXTENSION_PAYLOADS.presence, notePresence)],
      ["POST /extension/act", thenState(EXTENSION_PAYLOADS.act, act)],
      ["POST /extension/lock", thenState(EXTENSION_PAYLOADS.lock, (way) => inTurn(takeWayOut(way)))],
      [`GET ${EXTENSION_STREAM}`, stream],
    ])
    const unknown: Route = new TurnedAway({ status: 404, message: "The extension has no such route." })
    const app: HttpApp.Default = HttpServerRequest.HttpServerRequest.pipe(
      Effect.flatMap(({ method, url }) => routes.get(`${method} ${url.split("?")[0]}`) ?? unknown),
      Effect.catchAll((fault) => {
        const status = fault instanceof TurnedAway ? fault.status : 409
        return Effect.succeed(HttpServerResponse.unsafeJson({ message: fault.message }, { status }))
      }),
      Effect.provide(needs),
    )
    return app
  })
