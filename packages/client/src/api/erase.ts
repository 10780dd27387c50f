import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import { ERASABLE_PARTS } from "@lull/core/internal"
import * as Schema from "effect/Schema"
import type { ClearedData } from "../dashboard.ts"
import { answerOf, optional, STRICT } from "./fields.ts"

export const Clearing = Schema.Struct({
  only: Schema.Literal(...ERASABLE_PARTS),
  dryRun: optional(Schema.Boolean),
}).annotations(STRICT)

export const eraseGroup = HttpApiGroup.make("erase").add(
  HttpApiEndpoint.post("clear", "/erase").setPayload(Clearing).addSuccess(answerOf<ClearedData>("what goes")),
)
