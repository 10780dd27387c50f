import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import * as Schema from "effect/Schema"
import type { RoutinesData } from "../dashboard.ts"
import { answerOf } from "./fields.ts"

const Routines = answerOf<RoutinesData>("the routines")

export const routinesGroup = HttpApiGroup.make("routines")
  .add(HttpApiEndpoint.get("list", "/routines").addSuccess(Routines))
  // A program is checked as a file of one is, which words its faults for the user.
  .add(HttpApiEndpoint.post("save", "/programs").setPayload(Schema.Unknown).addSuccess(Routines))
  .add(
    HttpApiEndpoint.post("remove", "/programs/remove")
      .setPayload(Schema.Struct({ id: Schema.String }))
      .addSuccess(Routines),
  )
