import { localDay, type Pause } from "@lull/core/internal"
import {
  beginPause,
  type Env,
  endPauses,
  joinedMachines,
  knownMachine,
  Ledger,
  onDisk,
  openRecording,
} from "@lull/ledger/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Host } from "./host.ts"
import { importBeforePause } from "./import.ts"
import { lookForClockSteps } from "./left-out.ts"

/** The pause that holds now, if any. Looking also writes down a change of `enabled`. */
export const recordingNow = Effect.gen(function* () {
  const [{ home }, { env }, now] = [yield* Ledger, yield* Host, yield* Clock.currentTimeMillis]
  const pause = yield* onDisk(home, () => openRecording(home, env, now).pauseAt(now))
  return pausedOf(pause)
})

export type Paused = { readonly cause: string; readonly since: number; readonly until: number | null }

export const pausedOf = (pause: { cause: string; from: number; to: number } | undefined): Paused | null =>
  pause ? { cause: pause.cause, since: pause.from, until: pause.to === Infinity ? null : pause.to } : null

/** The pauses by command that hold on this machine. */
function commanded(home: string, env: Env, now: number): Pause[] {
  const { pauses } = openRecording(home, env, now).exclusions()
  const own = knownMachine(home)
  return pauses.filter(({ cause, machine, to }) => cause === "command" && machine === own && to > now)
}

/** Stops all recording on the machines that are joined now: for so many milliseconds, until midnight, or until it is resumed. */
export const pauseRecording = (length: number | "tomorrow" | undefined) =>
  Effect.gen(function* () {
    yield* importBeforePause
    const [{ home }, { env, zone }, at] = [yield* Ledger, yield* Host, yield* Clock.currentTimeMillis]
    const until = length === "tomorrow" ? localDay(at, zone()).to : length && at + length
    const machines = yield* onDisk(home, () => {
      const [running, joined] = [commanded(home, env, at), joinedMachines(home)]
      beginPause(home, { at, cause: "command", until, machines: joined }, at)
      endPauses(home, running, at, at)
      return joined
    })
    yield* lookForClockSteps
    return { paused: yield* recordingNow, machines }
  })

export const resumeRecording = Effect.gen(function* () {
  const [{ home }, { env }, at] = [yield* Ledger, yield* Host, yield* Clock.currentTimeMillis]
  const wasPaused = (yield* recordingNow) !== null
  yield* onDisk(home, () => endPauses(home, commanded(home, env, at), at, at))
  return { wasPaused, paused: yield* recordingNow }
})
