import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import * as Schema from "effect/Schema"
import type { SettingData } from "../dashboard.ts"
import { answerOf, STRICT } from "./fields.ts"

const Settings = answerOf<readonly SettingData[]>("the settings")
const Given = Schema.Unknown.pipe(
  Schema.filter((value) => value !== undefined || "Give a value, or null for the default."),
)
const Changes = Schema.Struct({
  changes: Schema.Array(Schema.Struct({ key: Schema.String, value: Given })),
}).annotations(STRICT)

export const settingsGroup = HttpApiGroup.make("settings")
  .add(HttpApiEndpoint.get("list", "/settings").addSuccess(Settings))
  .add(HttpApiEndpoint.post("change", "/settings").setPayload(Changes).addSuccess(Settings))
