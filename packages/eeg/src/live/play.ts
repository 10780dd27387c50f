import { setTimeout as pause } from "node:timers/promises"
import { SECOND_MS } from "@lull/core/internal"
import type { Piece } from "../signal.ts"
import type { Source } from "./source.ts"

const STEP_SECONDS = 0.25
/** After a longer delay, as when the machine slept, the recording goes on from where it was. */
const MAX_LATE_MS = 2 * SECOND_MS
const LONGEST_TIMER_MS = 2 ** 31 - 1

/** A recording at its own pace: each piece comes when its time is over. */
export const playing =
  (pieces: Iterable<Piece> | AsyncIterable<Piece>): Source =>
  async (emit, signal) => {
    let [dueAt, sampleRate] = [performance.now(), 1]

    function pass(seconds: number) {
      const now = performance.now()
      dueAt = Math.max(dueAt, now - MAX_LATE_MS) + seconds * SECOND_MS
      return pause(Math.min(Math.max(0, dueAt - now), LONGEST_TIMER_MS), undefined, { signal })
    }

    for await (const piece of pieces) {
      signal.throwIfAborted()
      if (piece.kind === "layout") sampleRate = piece.layout.sampleRate
      if (piece.kind === "bands" || piece.kind === "gap") await pass(piece.seconds)
      if (piece.kind !== "samples") {
        emit(piece)
        continue
      }
      const [length, step] = [piece.data[0]?.length ?? 0, Math.ceil(sampleRate * STEP_SECONDS)]
      for (let from = 0; from < length; from += step) {
        await pass(Math.min(step, length - from) / sampleRate)
        emit({ kind: "samples", data: piece.data.map((channel) => channel.subarray(from, from + step)) })
      }
    }
  }
