import { QUESTIONS } from "@lull/core/internal"
import { deferQuestion, dismissChat, goTo, skipBreak, snoozeBreak, startWalk } from "@lull/operations"
import * as Effect from "effect/Effect"
import { Loop } from "../loop/loop.ts"
import { operation } from "../process/caller.ts"
import { statusIn } from "./wanted.ts"

/** Opens a view of the dashboard in the browser. */
export type OpenView = (path: string) => Effect.Effect<void, { readonly message: string }>

const DEFERRALS = new Map<string, "snooze" | "not-today" | "stop">([
  ["later", "snooze"],
  ["not-today", "not-today"],
  ["stop-asking", "stop"],
])

/** Does what a notice's button says. `cause` is that of the notice. Gives back what you must be told, if anything. */
export const answer = (button: string, cause: string | null, openView: OpenView) =>
  Effect.gen(function* () {
    const [question, by] = [QUESTIONS.find((each) => each === cause), DEFERRALS.get(button)]
    if (question && by) yield* operation(deferQuestion, question, by)
    if (question && button === "answer") yield* openView(`checks/${question}`)
    if (button === "snooze") yield* operation(snoozeBreak)
    if (button === "skip") yield* operation(skipBreak)
    const {
      queue: [chat],
      walk,
    } = yield* statusIn(yield* (yield* Loop).fresh)
    if (button === "walk" || button === "walk-on")
      yield* operation(startWalk, { keep: button === "walk-on" ? walk.keep : null })
    if (chat && button === "dismiss") yield* operation(dismissChat, chat)
    const gone = chat && button === "go" ? yield* operation(goTo, chat) : undefined
    return gone?.isReached === false ? gone.text : undefined
  })
