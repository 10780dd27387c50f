import { type LullEvent, SECOND_MS } from "@lull/core/internal"
import type { Ledger } from "@lull/ledger"
import type {} from "@lull/operations"
import * as Effect from "effect/Effect"
import * as Runtime from "effect/Runtime"
import { record } from "../loop/record.ts"
import type { Caller } from "../process/caller.ts"
import { surviving } from "../process/log.ts"

/** Each write brings a turn of the loop, which costs far more than the analysis of an epoch. */
const WRITE_EVERY_MS = 10 * SECOND_MS

/** Stores the first epoch at once, and those that follow it a few at a time. */
export const batchedEpochs = Effect.gen(function* () {
  const runtime = yield* Effect.runtime<Ledger | Caller>()
  const held: LullEvent[] = []
  let timer: NodeJS.Timeout | undefined

  const flush = Effect.suspend(() => record(held.splice(0))).pipe(
    surviving("store EEG epochs"),
    Effect.provide(runtime),
  )

  function write() {
    timer = held.length > 0 ? setTimeout(write, WRITE_EVERY_MS) : undefined
    Runtime.runFork(runtime)(flush)
  }

  yield* Effect.addFinalizer(() => {
    clearTimeout(timer)
    return flush
  })
  return {
    flush,
    onMeasured(event: LullEvent) {
      held.push(event)
      if (!timer) write()
    },
  }
})
