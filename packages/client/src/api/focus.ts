import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import { SHIELDS } from "@lull/core/internal"
import * as Schema from "effect/Schema"
import type { FocusReport } from "../focus-report.ts"
import { answerOf, STRICT } from "./fields.ts"
import { HistoryParams } from "./history.ts"
import { State } from "./state.ts"

const ShieldChange = Schema.Struct({ shield: Schema.Literal(...SHIELDS) }).annotations(STRICT)

export const focusGroup = HttpApiGroup.make("focus")
  .add(
    HttpApiEndpoint.get("report", "/focus")
      .setUrlParams(HistoryParams)
      .addSuccess(answerOf<FocusReport>("a period's focus")),
  )
  .add(HttpApiEndpoint.post("shield", "/focus/shield").setPayload(ShieldChange).addSuccess(State))
