import { readFile } from "node:fs/promises"
import { join } from "node:path"
import * as HttpApp from "@effect/platform/HttpApp"
import * as HttpServerRequest from "@effect/platform/HttpServerRequest"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { NOTHING_ELSE, pageOf } from "@lull/operations"
import * as Effect from "effect/Effect"
import { isForExtension } from "./guard.ts"

const PAGE = pageOf({
  title: "lull",
  head: '<link rel="stylesheet" href="/ui.css">',
  scripts: '<script src="/ui.js"></script>',
})

/** For every answer. */
export const SAFE_HEADERS = {
  "content-security-policy": `${NOTHING_ELSE}; script-src 'self'; style-src 'self'; connect-src 'self'; frame-ancestors 'none'`,
  "cross-origin-resource-policy": "same-origin",
  "cross-origin-opener-policy": "same-origin",
  "referrer-policy": "no-referrer",
  "x-content-type-options": "nosniff",
  "cache-control": "no-store",
}

const safely = HttpServerResponse.setHeaders(SAFE_HEADERS)

const utf8 = (type: string) => ({ contentType: `${type}; charset=utf-8` })

/** Read at each request, so that the idle daemon does not hold it. */
const built = (file: string, type: string) =>
  Effect.match(
    Effect.tryPromise(() => readFile(file)),
    {
      onSuccess: (bytes) => HttpServerResponse.uint8Array(bytes, utf8(type)),
      onFailure: () => {
        const message = "The dashboard's files are gone. Run `lull daemon stop`, and then `lull ui`."
        return HttpServerResponse.unsafeJson({ message }, { status: 404 })
      },
    },
  )

type Beside = {
  readonly folder: string
  readonly logIn: HttpApp.Default
  readonly extension: HttpApp.Default
}

/** The page holds no data, so it and its log-in need no token. The API and the extension each ask for their own. */
export function withPage(api: HttpApp.Default, { folder, logIn, extension }: Beside): HttpApp.Default {
  const routes = new Map<string, HttpApp.Default>([
    ["GET /", Effect.succeed(HttpServerResponse.text(PAGE, utf8("text/html")))],
    ["GET /ui.js", built(join(folder, "ui.js"), "text/javascript")],
    ["GET /ui.css", built(join(folder, "ui.css"), "text/css")],
    ["POST /login", logIn],
  ])
  // The API has sent its answer by the time that it returns.
  const safeApi = Effect.andThen(
    HttpApp.appendPreResponseHandler((_, answer) => Effect.succeed(safely(answer))),
    api,
  )
  return Effect.flatMap(HttpServerRequest.HttpServerRequest, ({ method, url }) => {
    const route = isForExtension(url) ? extension : routes.get(`${method} ${url.split("?")[0]}`)
    return route ? Effect.map(route, safely) : safeApi
  })
}
