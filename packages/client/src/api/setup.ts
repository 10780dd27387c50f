import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import * as Schema from "effect/Schema"
import type { FindingData, HooksData } from "../dashboard.ts"
import { answerOf, STRICT } from "./fields.ts"

const Hooks = answerOf<readonly HooksData[]>("each agent's hooks")
const HooksChange = Schema.Struct({
  agent: Schema.String,
  profile: Schema.NullOr(Schema.Literal("timer", "counts", "both")),
}).annotations(STRICT)

export const setupGroup = HttpApiGroup.make("setup")
  .add(HttpApiEndpoint.get("hooks", "/hooks").addSuccess(Hooks))
  .add(HttpApiEndpoint.post("changeHooks", "/hooks").setPayload(HooksChange).addSuccess(Hooks))
  .add(HttpApiEndpoint.get("doctor", "/doctor").addSuccess(answerOf<readonly FindingData[]>("the findings")))
