import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import { DAY_MS, SECOND_MS } from "@lull/core/internal"
import * as Schema from "effect/Schema"
import { Id, optional, STRICT } from "./fields.ts"
import { State } from "./state.ts"

export const Seconds = Schema.Number.pipe(Schema.between(0, DAY_MS / SECOND_MS))

export const BreakStart = Schema.Struct({ seconds: Seconds, routine: optional(Id) }).annotations(STRICT)
export type BreakStart = typeof BreakStart.Type

export const BreakFinish = Schema.Struct({ seconds: Seconds, category: optional(Id) }).annotations(STRICT)
export type BreakFinish = typeof BreakFinish.Type

export const HoldChange = Schema.Struct({
  hold: Schema.Literal("dnd", "meeting"),
  isOn: Schema.Boolean,
}).annotations(STRICT)
export type HoldChange = typeof HoldChange.Type

/** Each answers with the state that follows from it. */
export const breaksGroup = HttpApiGroup.make("breaks")
  .add(HttpApiEndpoint.post("start", "/break/start").setPayload(BreakStart).addSuccess(State))
  .add(HttpApiEndpoint.post("finish", "/break/finish").setPayload(BreakFinish).addSuccess(State))
  .add(HttpApiEndpoint.post("snooze", "/break/snooze").addSuccess(State))
  .add(HttpApiEndpoint.post("skip", "/break/skip").addSuccess(State))
  .add(HttpApiEndpoint.post("hold", "/hold").setPayload(HoldChange).addSuccess(State))
