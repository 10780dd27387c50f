import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import * as HttpServerResponse from "@effect/platform/HttpServerResponse"
import { Api, type Attachment, lineOfState } from "@lull/client"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { Loop } from "../loop/loop.ts"
import { refused, States } from "./states.ts"

const stream = ({ surface, instance }: Attachment) =>
  Effect.gen(function* () {
    const [loop, states] = [yield* Loop, yield* States]
    if ((surface === undefined) !== (instance === undefined)) {
      return yield* refused({ message: "To attach, give both `surface` and `instance`." })
    }
    if (surface && !loop.hasRoom())
      return yield* refused({ message: "Too many surfaces are open. Close one." })
    const attach = surface && instance ? loop.attach(surface, instance) : Effect.void
    const lines = Stream.unwrapScoped(Effect.as(attach, loop.changes)).pipe(
      Stream.mapEffect(states.of),
      Stream.map(lineOfState),
      Stream.encodeText,
    )
    const headers = { "cache-control": "no-store" }
    return HttpServerResponse.stream(lines, { contentType: "text/event-stream", headers })
  })

export const stateHandlers = HttpApiBuilder.group(Api, "state", (handlers) =>
  handlers
    .handle("now", () => Effect.flatMap(States, ({ fresh }) => fresh))
    .handle("stream", ({ urlParams }) => stream(urlParams)),
)
