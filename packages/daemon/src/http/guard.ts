import { createHash, timingSafeEqual } from "node:crypto"
import type * as HttpApp from "@effect/platform/HttpApp"
import * as HttpServerRequest from "@effect/platform/HttpServerRequest"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { Access, LOOPBACK, Unauthorized } from "@lull/client"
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

export const isForExtension = (url: string) => url.startsWith("/extension/")

/** Turns away pages of other origins, and names that merely resolve to this machine. */
export const onlyLocal = (port: number) => (app: HttpApp.Default) =>
  Effect.flatMap(HttpServerRequest.HttpServerRequest, ({ url, headers: { host, origin } }) => {
    const isOwnHost = host === `${LOOPBACK}:${port}` || host === `localhost:${port}`
    const isWelcome =
      origin === undefined ||
      (isForExtension(url) ? /^chrome-extension:\/\/[a-z]+$/.test(origin) : origin === `http://${host}`)
    if (isOwnHost && isWelcome) {
      return HttpServerRequest.withMaxBodySize(app, Option.some(MAX_BODY_BYTES))
    }
    const message = `The daemon answers only at http://${LOOPBACK}:${port}, and only its own pages.`
    return Effect.succeed(HttpServerResponse.unsafeJson({ message }, { status: 403 }))
  })
