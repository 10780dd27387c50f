import * as HttpApiEndpoint from "@effect/platform/HttpApiEndpoint"
import * as HttpApiGroup from "@effect/platform/HttpApiGroup"
import {
  QUESTIONS,
  REACTION_TEST,
  SLEEPINESS_LABELS,
  type Validation,
  WORKLOAD_STEP,
} from "@lull/core/internal"
import * as Schema from "effect/Schema"
import { answerOf, STRICT } from "./fields.ts"
import { State } from "./state.ts"

/** More than a test has room for. */
const MAX_RESPONSES = 10_000

const Scale = Schema.Int.pipe(Schema.between(0, 100), Schema.multipleOf(WORKLOAD_STEP))

const Sleepiness = Schema.Struct({
  rating: Schema.Int.pipe(Schema.between(1, SLEEPINESS_LABELS.length)),
}).annotations(STRICT)

const Workload = Schema.Struct({
  mental: Scale,
  physical: Scale,
  temporal: Scale,
  performance: Scale,
  effort: Scale,
  frustration: Scale,
}).annotations(STRICT)

const ReactionRun = Schema.Struct({
  timesMs: Schema.Array(Schema.Number.pipe(Schema.between(0, REACTION_TEST.timeoutMs))).pipe(
    Schema.maxItems(MAX_RESPONSES),
  ),
  falseStarts: Schema.Int.pipe(Schema.between(0, MAX_RESPONSES)),
}).annotations(STRICT)

const Deferral = Schema.Struct({
  question: Schema.Literal(...QUESTIONS),
  by: Schema.Literal("snooze", "not-today", "stop"),
}).annotations(STRICT)
export type Deferral = typeof Deferral.Type

/** Each POST answers with the state that follows from it. */
export const checksGroup = HttpApiGroup.make("checks")
  .add(HttpApiEndpoint.get("validation", "/checks").addSuccess(answerOf<Validation>("a validation")))
  .add(HttpApiEndpoint.post("sleepiness", "/checks/sleepiness").setPayload(Sleepiness).addSuccess(State))
  .add(HttpApiEndpoint.post("workload", "/checks/workload").setPayload(Workload).addSuccess(State))
  .add(HttpApiEndpoint.post("reactions", "/checks/reactions").setPayload(ReactionRun).addSuccess(State))
  .add(HttpApiEndpoint.post("defer", "/checks/defer").setPayload(Deferral).addSuccess(State))
