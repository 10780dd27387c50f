import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import { isDate, PERIODS } from "@lull/core/internal"
import * as Schema from "effect/Schema"
import type { ActivityData, DayData, HistoryData, WhatIfData } from "../dashboard.ts"
import { type Download, EXPORT_CHOICES } from "../export.ts"
import { answerOf } from "./fields.ts"

const Name = Schema.optional(Schema.String)
const Minutes = Schema.NumberFromString.pipe(Schema.finite())
const LocalDate = Schema.String.pipe(
  Schema.filter((text) => isDate(text) || "Give a real date as YYYY-MM-DD."),
)

export const HistoryParams = Schema.Struct({
  period: Schema.optional(Schema.Literal(...PERIODS)),
  project: Name,
  agent: Name,
})
export const ExportParams = Schema.Struct({
  ...HistoryParams.fields,
  what: Schema.Literal(...EXPORT_CHOICES.map(({ what }) => what)),
})
export const DayParams = Schema.Struct({ date: Schema.optional(LocalDate), project: Name })
export const WhatIfParams = Schema.Struct({
  intervalMinutes: Minutes,
  earlyMinutes: Minutes,
})

export const historyGroup = HttpApiGroup.make("history")
  .add(
    HttpApiEndpoint.get("period", "/history")
      .setUrlParams(HistoryParams)
      .addSuccess(answerOf<HistoryData>("a period's figures")),
  )
  .add(
    HttpApiEndpoint.get("activity", "/activity")
      .setUrlParams(HistoryParams)
      .addSuccess(answerOf<ActivityData>("a period's activity in editors")),
  )
  .add(
    HttpApiEndpoint.get("export", "/export")
      .setUrlParams(ExportParams)
      .addSuccess(answerOf<Download>("a file")),
  )
  .add(HttpApiEndpoint.get("day", "/day").setUrlParams(DayParams).addSuccess(answerOf<DayData>("a day")))
  .add(
    HttpApiEndpoint.get("whatIf", "/what-if")
      .setUrlParams(WhatIfParams)
      .addSuccess(answerOf<WhatIfData>("two replays")),
  )
