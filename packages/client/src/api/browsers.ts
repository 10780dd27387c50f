import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import type { PairingCode } from "../extension.ts"
import { answerOf } from "./fields.ts"

export const browsersGroup = HttpApiGroup.make("browsers").add(
  HttpApiEndpoint.post("code", "/pairing-code").addSuccess(answerOf<PairingCode>("a pairing code")),
)
