import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import * as HttpApiSchema from "@effect/platform/HttpApiSchema"
import * as Schema from "effect/Schema"
import { isDaemonState } from "../daemon-state.ts"
import { Id } from "./fields.ts"

export const State = Schema.declare(isDaemonState, { title: "the daemon's state" })

/** With both, the stream is a surface for as long as it is open. */
export const Attachment = Schema.Struct({
  surface: Schema.optional(Schema.Literal("editor", "browser", "terminal")),
  instance: Schema.optional(Id),
})
export type Attachment = typeof Attachment.Type

export const stateGroup = HttpApiGroup.make("state")
  .add(HttpApiEndpoint.get("now", "/state").addSuccess(State))
  .add(
    HttpApiEndpoint.get("stream", "/state/stream")
      .setUrlParams(Attachment)
      .addSuccess(HttpApiSchema.Text({ contentType: "text/event-stream" })),
  )
