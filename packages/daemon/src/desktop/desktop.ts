import { randomUUID } from "node:crypto"
import { MINUTE_MS, QUESTIONS, type Question } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import { deferQuestion, skipBreak, snoozeBreak, statusOf } from "@lull/operations"
import type { Notice, NotifyFailed, System } from "@lull/system"
import * as Effect from "effect/Effect"
import * as FiberHandle from "effect/FiberHandle"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"
import type { Present } from "../follow/follower.ts"
import { Loop } from "../loop/loop.ts"
import { surviving } from "../process/log.ts"
import { END_BUTTON, playBreak } from "./player.ts"

/** At log-in the desktop may not be ready yet. One that keeps failing is tried ever more rarely. */
const RETRY_MS = { first: MINUTE_MS, longest: 60 * MINUTE_MS }

const DEFERRALS = new Map<string | null, "snooze" | "not-today" | "stop">([
  ["later", "snooze"],
  ["not-today", "not-today"],
  ["stop-asking", "stop"],
])

type Desktop = Pick<System, "canNotify" | "notify"> & {
  /** Opens a view of the dashboard in the browser. */
  readonly openView: (path: string) => Effect.Effect<void, { readonly message: string }>
}

type Shown = Notice & { readonly question?: Question | undefined }

type Happening =
  | { readonly kind: "present"; readonly present: Present }
  | { readonly kind: "step"; readonly step: Notice | null }
  | { readonly kind: "pressed"; readonly button: string | null; readonly on: Shown }
  | { readonly kind: "failed"; readonly error: NotifyFailed }

/** The desktop as a surface, until a notification fails. It shows one thing at a time. */
const attached = ({ notify, openView }: Desktop, onShown: () => void) =>
  Effect.gen(function* () {
    const [{ home }, loop] = [yield* Ledger, yield* Loop]
    // With a new id each time, it never shows a notice of an earlier daemon again.
    const instance = `desktop-${randomUUID()}`
    const inbox = yield* Queue.unbounded<Happening>()
    const [screen, player] = [yield* FiberHandle.make(), yield* FiberHandle.make()]
    let called: { readonly key: string; readonly notice: Shown } | null = null
    let step: Notice | null = null
    let showing: Notice | null = null

    function chosenIn(present: Present) {
      const chosen = present.view.notice
      if (chosen?.instance !== instance) return null
      const key = `${chosen.kind} ${chosen.at}`
      if (key === called?.key) return called
      const { notice } = statusOf(home, { ...present, paused: null, days: [] })
      if (!notice) return null
      const question = QUESTIONS.find((each) => notice.kind === "question" && each === notice.cause)
      // Only an editor has a chat to open.
      const buttons = notice.buttons.filter(({ id }) => id !== "chat")
      return { key, notice: { ...notice, buttons, question, timeoutMs: notice.until - present.now } }
    }

    const show = (notice: Shown) =>
      Effect.matchEffect(notify(notice), {
        onSuccess: (button) => inbox.offer({ kind: "pressed", button, on: notice }),
        onFailure: (error) => inbox.offer({ kind: "failed", error }),
      })

    const tellStep = (next: Notice | null) => Effect.asVoid(inbox.offer({ kind: "step", step: next }))
    const play = playBreak(tellStep).pipe(Effect.ensuring(tellStep(null)), surviving("play a break"))
    const answers = new Map([
      ["start", Effect.asVoid(FiberHandle.run(player, play, { onlyIfMissing: true }))],
      ["snooze", surviving("snooze")(snoozeBreak)],
      ["skip", surviving("skip")(skipBreak)],
      [END_BUTTON.id, FiberHandle.clear(player)],
    ])

    function answerQuestion(question: Question, button: string | null) {
      const by = DEFERRALS.get(button)
      if (by) return surviving("put a question off")(deferQuestion(question, by))
      if (button !== "answer") return Effect.void
      return Effect.asVoid(Effect.forkScoped(surviving("open the dashboard")(openView(`checks/${question}`))))
    }

    yield* loop.attach("system", instance)
    yield* Effect.forkScoped(
      Stream.runForEach(loop.changes, (present) => inbox.offer({ kind: "present", present })),
    )
    for (;;) {
      const happening = yield* inbox.take
      if (happening.kind === "failed") return yield* happening.error
      if (happening.kind === "present") called = chosenIn(happening.present)
      if (happening.kind === "step") step = happening.step
      if (happening.kind === "pressed") {
        onShown()
        const { button, on } = happening
        yield* on.question ? answerQuestion(on.question, button) : (answers.get(button ?? "") ?? Effect.void)
      }
      const wanted = called?.notice ?? step
      if (wanted === showing) continue
      showing = wanted
      yield* FiberHandle.clear(screen)
      if (wanted) yield* FiberHandle.run(screen, show(wanted))
    }
  }).pipe(Effect.scoped)

/** Shows the notices that are meant for the desktop, and turns their buttons into answers. It never ends. */
export const serveDesktop = (desktop: Desktop) =>
  Effect.gen(function* () {
    if (!desktop.canNotify)
      return yield* Effect.andThen(Effect.log("There is no way to notify"), Effect.never)
    let waitMs = RETRY_MS.first
    const onShown = () => {
      waitMs = RETRY_MS.first
    }
    for (;;) {
      yield* surviving("show a notification")(attached(desktop, onShown))
      yield* Effect.sleep(waitMs)
      waitMs = Math.min(2 * waitMs, RETRY_MS.longest)
    }
  })
