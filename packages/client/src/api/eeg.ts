import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import * as Schema from "effect/Schema"
import type { EegStatus } from "../eeg-status.ts"
import { answerOf, STRICT } from "./fields.ts"

const Status = answerOf<EegStatus>("the state of the EEG source")
const Play = Schema.Struct({ path: Schema.String, frontal: Schema.Array(Schema.String) }).annotations(STRICT)

export const eegGroup = HttpApiGroup.make("eeg")
  .add(HttpApiEndpoint.get("status", "/eeg").addSuccess(Status))
  .add(HttpApiEndpoint.post("reconnect", "/eeg/reconnect").addSuccess(Status))
  .add(HttpApiEndpoint.post("play", "/eeg/play").setPayload(Play).addSuccess(Status))
