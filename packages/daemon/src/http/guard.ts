import { createHash, timingSafeEqual } from "node:crypto"
import type * as HttpApp from "@effect/platform/HttpApp"
import * as HttpServerRequest from "@effect/platform/HttpServerRequest"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { Access, LOOPBACK, Unauthorized } from "@lull/client"
import { TOO_DEEP, tooDeepAt } from "@lull/ledger/internal/append"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Option from "effect/Option"
import * as Redacted from "effect/Redacted"

/** Several times the largest report of events. */
const MAX_BODY_BYTES = 1024 * 1024

const digest = (text: string) => createHash("sha256").update(text).digest()

export const requireToken = (token: string) =>
  Layer.succeed(Access, {
    token: (given) =>
      timingSafeEqual(digest(Redacted.value(given)), digest(token))
        ? Effect.void
        : new Unauthorized({ message: "Send the token of run/daemon.json as `Authorization: Bearer`." }),
  })

const refusal = (status: number, message: string) =>
  Effect.succeed(HttpServerResponse.unsafeJson({ message }, { status }))

/** To word a fault in a body, a schema prints the value, and would run out of stack on a deep one. */
const withinLimits = (app: HttpApp.Default) =>
  Effect.gen(function* () {
    const request = yield* HttpServerRequest.HttpServerRequest
    if (request.method !== "POST") return yield* app
    const tooLarge = refusal(413, "The body is refused: it is cut off, or larger than 1 MB.")
    if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return yield* tooLarge
    const body = yield* Effect.option(request.text)
    if (Option.isNone(body)) return yield* tooLarge
    return yield* tooDeepAt(body.value) === undefined
      ? app
      : refusal(400, `The body is refused: ${TOO_DEEP}.`)
  })

export const isForExtension = (url: string) => url.startsWith("/extension/")

/** Turns away pages of other origins, and names that merely resolve to this machine. */
export const onlyLocal = (port: number) => (app: HttpApp.Default) =>
  Effect.flatMap(HttpServerRequest.HttpServerRequest, ({ url, headers: { host, origin } }) => {
    const isOwnHost = host === `${LOOPBACK}:${port}` || host === `localhost:${port}`
    const isWelcome =
      origin === undefined ||
      (isForExtension(url) ? /^chrome-extension:\/\/[a-z]+$/.test(origin) : origin === `http://${host}`)
    if (isOwnHost && isWelcome) {
      return HttpServerRequest.withMaxBodySize(withinLimits(app), Option.some(MAX_BODY_BYTES))
    }
    return refusal(403, `The daemon answers only at http://${LOOPBACK}:${port}, and only its own pages.`)
  })
