// Long reads would hold up notices, and leave the daemon large. So a child process answers them.
import { Clearing, DayParams, ExportParams, HistoryParams, type Refused } from "@lull/client"
import { MINUTE_MS } from "@lull/core/internal"
import {
  browseActivity,
  browseFocus,
  browseHistory,
  clearPart,
  doctor,
  downloadOf,
  readDay,
  type Services,
  validation,
  whatIf,
} from "@lull/operations"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Schema from "effect/Schema"
import { outputOf } from "../follow/child.ts"
import { refused } from "./states.ts"

/** One view's worth. Other questions wait their turn. */
const MAX_CHILDREN = 2
/** Enough for a first import of years, which a question may have to wait for. */
const PATIENCE_MS = 3 * MINUTE_MS

export const Question = Schema.Union(
  Schema.Struct({ kind: Schema.Literal("history"), ...HistoryParams.fields }),
  Schema.Struct({ kind: Schema.Literal("activity"), ...HistoryParams.fields }),
  Schema.Struct({ kind: Schema.Literal("focus"), ...HistoryParams.fields }),
  Schema.Struct({ kind: Schema.Literal("export"), ...ExportParams.fields }),
  Schema.Struct({ kind: Schema.Literal("day"), ...DayParams.fields }),
  Schema.Struct({
    kind: Schema.Literal("what-if"),
    intervalMinutes: Schema.Number,
    earlyMinutes: Schema.Number,
  }),
  Schema.Struct({ kind: Schema.Literal("clear"), ...Clearing.fields }),
  Schema.Struct({ kind: Schema.Literal("checks") }),
  Schema.Struct({ kind: Schema.Literal("doctor") }),
)
type Question = typeof Question.Type

type Success<Operation extends (...args: never[]) => unknown> =
  ReturnType<Operation> extends Effect.Effect<infer Value, unknown, Services> ? Value : never

type Answers = {
  history: Success<typeof browseHistory>
  activity: Success<typeof browseActivity>
  focus: Success<typeof browseFocus>
  export: Success<typeof downloadOf>
  day: Success<typeof readDay>
  "what-if": Success<typeof whatIf>
  clear: Success<typeof clearPart>
  checks: Success<typeof validation>
  doctor: Success<typeof doctor>
}

type Reply<Answer> = { readonly answer: Answer } | { readonly message: string }

function operationFor(question: Question): Effect.Effect<unknown, { readonly message: string }, Services> {
  switch (question.kind) {
    case "history":
      return browseHistory(question)
    case "activity":
      return browseActivity(question)
    case "focus":
      return browseFocus(question)
    case "export":
      return downloadOf(question)
    case "day":
      return readDay(question)
    case "what-if":
      return whatIf([
        { key: "breaks.intervalMinutes", value: question.intervalMinutes },
        { key: "breaks.earlyMinutes", value: question.earlyMinutes },
      ])
    case "clear":
      return clearPart(question)
    case "checks":
      return validation()
    case "doctor":
      return doctor()
  }
}

/** What the child prints. */
export const replyTo = (question: Question) =>
  Effect.match(operationFor(question), {
    onSuccess: (answer): Reply<unknown> => ({ answer }),
    onFailure: ({ message }): Reply<unknown> => ({ message }),
  })

type Ask = <Asked extends Question>(question: Asked) => Effect.Effect<Answers[Asked["kind"]], Refused>

export class Questions extends Context.Tag("@lull/daemon/Questions")<Questions, Ask>() {}

export const ask = <Asked extends Question>(question: Asked) =>
  Effect.flatMap(Questions, (to) => to(question))

/** A child is ended when its request is. */
export const askingChildren = (jobArgs: readonly string[]) =>
  Layer.effect(
    Questions,
    Effect.map(
      Effect.makeSemaphore(MAX_CHILDREN),
      (children): Ask =>
        <Asked extends Question>(question: Asked) =>
          outputOf(jobArgs, question).pipe(
            children.withPermits(1),
            Effect.timeout(PATIENCE_MS),
            Effect.interruptible,
            Effect.tryMap({
              try: (json): Reply<Answers[Asked["kind"]]> => JSON.parse(json),
              catch: (error) => error,
            }),
            Effect.tapErrorCause((cause) => Effect.logWarning(`Could not answer ${question.kind}`, cause)),
            Effect.orElseSucceed(() => ({
              message: "Reading the ledger failed. `lull doctor` may say why.",
            })),
            Effect.flatMap((reply) => ("answer" in reply ? Effect.succeed(reply.answer) : refused(reply))),
          ),
    ),
  )
