import { chatsOf, duration, isWaitOver, SECOND_MS } from "@lull/core/internal"
import { finishBreak, nextBreak, pickRoutine, startBreak } from "@lull/operations"
import { endsBefore, type Step } from "@lull/routines"
import type { Notice } from "@lull/system"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Loop } from "../loop/loop.ts"
import { operation } from "../process/caller.ts"

export const END_BUTTON = { id: "end", label: "End the break" }

const NANOS_PER_SECOND = 1e9
/** A step stays until the next one takes its place, also when that is a little late. */
const OVERLAP_MS = SECOND_MS

/** Plays a break a step at a time. However it ends, the time that it ran is written down. */
export const playBreak = (show: (step: Notice) => Effect.Effect<void>) =>
  Effect.gen(function* () {
    const script = yield* operation(pickRoutine, yield* operation(nextBreak))
    const { id, title, category, seconds, steps } = script
    const chatsNow = Effect.map((yield* Loop).latest, ({ view, now }) => chatsOf(view, now))
    const atStart = yield* chatsNow
    const playStep = (step: Step, index: number) =>
      Effect.andThen(
        show({
          title: `${step.name}${step.side ? `, ${step.side}` : ""}: ${duration(step.seconds * SECOND_MS)}`,
          body: `${step.instruction}\n${title}, step ${index + 1} of ${steps.length}`,
          buttons: [END_BUTTON],
          sound: false,
          timeoutMs: step.seconds * SECOND_MS + OVERLAP_MS,
        }),
        Effect.sleep(step.seconds * SECOND_MS),
      )
    const play = Effect.gen(function* () {
      for (const [index, step] of steps.entries()) {
        if (endsBefore(script, index, isWaitOver(atStart, yield* chatsNow))) return
        yield* playStep(step, index)
      }
    })
    const finish = (fromNanos: bigint) =>
      Effect.flatMap(Clock.currentTimeNanos, (nanos) => {
        const ran = Math.round(Number(nanos - fromNanos) / NANOS_PER_SECOND)
        return operation(finishBreak, { seconds: Math.min(ran, seconds), category })
      })
    yield* Effect.acquireUseRelease(
      Effect.andThen(operation(startBreak, { seconds, routine: id }), Clock.currentTimeNanos),
      () => play,
      (fromNanos) => Effect.ignore(finish(fromNanos)),
    )
  })
