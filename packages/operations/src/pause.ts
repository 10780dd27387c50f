import { localDay, type Pause } from "@lull/core/internal"
import {
  beginPause,
  type Env,
  endPauses,
  joinedMachines,
  knownMachine,
  lenientSettings,
  openRecording,
} from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { importAll, PATIENCE_MS, refuseBacklog } from "./import-all.ts"
import { lookForClockSteps } from "./left-out.ts"

/** The pause that holds now, if any. Looking also writes down a change of `enabled`. */
export function recordingNow({ home, env, now }: Caller) {
  const at = now()
  return pausedOf(openRecording(home, env, at).pauseAt(at))
}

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
export async function pauseRecording(caller: Caller, length: number | "tomorrow" | undefined) {
  await importBeforePausing(caller)
  const [{ home, env, zone }, at] = [caller, caller.now()]
  const until = length === "tomorrow" ? localDay(at, zone()).to : length && at + length
  const [running, machines] = [commanded(home, env, at), joinedMachines(home)]
  beginPause(home, { at, cause: "command", until, machines }, at)
  endPauses(home, running, at, at)
  lookForClockSteps(caller)
  return { paused: recordingNow(caller), machines }
}

/** Around the start of a pause. Later, only its date could tell that work from paused work, and a clock can be wrong. */
export async function importEarlierWork(
  caller: Caller,
  onProgress = caller.progress,
  patienceMs = PATIENCE_MS,
) {
  if (!lenientSettings(caller.home).settings.import.auto) return
  // The next import tries again.
  await importAll(
    { ...caller, mayInstallSqlite: false },
    { onProgress, threadScript: caller.threadScript },
    patienceMs,
  ).catch(() => {})
}

/** A pause waits for no backlog and no lock. */
export const importBeforePausing = (caller: Caller) => importEarlierWork(caller, refuseBacklog, 0)

export function resumeRecording(caller: Caller) {
  const [{ home, env }, at] = [caller, caller.now()]
  const wasPaused = recordingNow(caller) !== null
  endPauses(home, commanded(home, env, at), at, at)
  return { wasPaused, paused: recordingNow(caller) }
}
