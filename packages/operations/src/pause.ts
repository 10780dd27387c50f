import { localDay } from "@lull/core/internal"
import { appendExclusion, Ledger, onDisk, openRecording } from "@lull/ledger/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Host } from "./host.ts"

/** The pause that holds now, if any. Looking also writes down a change of `enabled`. */
export const recordingNow = Effect.gen(function* () {
  const [{ home }, { env }, now] = [yield* Ledger, yield* Host, yield* Clock.currentTimeMillis]
  const pause = yield* onDisk(home, () => openRecording(home, env, now).pauseAt(now))
  return pausedOf(pause)
})

export type Paused = { readonly cause: string; readonly since: number; readonly until: number | null }

export const pausedOf = (pause: { cause: string; from: number; to: number } | undefined): Paused | null =>
  pause ? { cause: pause.cause, since: pause.from, until: pause.to === Infinity ? null : pause.to } : null

/** Stops all recording: for so many milliseconds, until midnight, or until it is resumed. */
export const pauseRecording = (length: number | "tomorrow" | undefined) =>
  Effect.gen(function* () {
    const [{ home }, { zone }, at] = [yield* Ledger, yield* Host, yield* Clock.currentTimeMillis]
    const until = length === "tomorrow" ? localDay(at, zone()).to : length && at + length
    yield* onDisk(home, () =>
      appendExclusion(home, { type: "recording.paused", at, cause: "command", ...(until && { until }) }),
    )
    return { paused: yield* recordingNow }
  })

export const resumeRecording = Effect.gen(function* () {
  const [{ home }, at] = [yield* Ledger, yield* Clock.currentTimeMillis]
  const wasPaused = (yield* recordingNow) !== null
  if (wasPaused)
    yield* onDisk(home, () => appendExclusion(home, { type: "recording.resumed", at, cause: "command" }))
  return { wasPaused, paused: yield* recordingNow }
})
