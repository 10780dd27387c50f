import { noticeClockSteps } from "@lull/agents/internal"
import {
  allNames,
  excludedOnDisk,
  Ledger,
  lenientSettings,
  machineOf,
  markExcluded,
  onDisk,
  openRecording,
  userFolder,
} from "@lull/ledger/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Host } from "./host.ts"
import { importAll, PATIENCE_MS } from "./import-all.ts"

/** A worktree must be written down while it is there, even if no chat has used it yet. */
export const markExcludedFolders = Effect.gen(function* () {
  const [{ home }, { env }, now] = [yield* Ledger, yield* Host, yield* Clock.currentTimeMillis]
  yield* onDisk(home, () => {
    const recording = openRecording(home, env, now)
    if (recording.folders.globs.length === 0) return
    const noted = allNames(home, [machineOf(home)]).map(({ path }) => path)
    markExcluded(recording, excludedOnDisk(recording.folders.globs, userFolder(env), noted))
  })
})

export const lookForClockSteps = Effect.gen(function* () {
  const [{ home }, { env }, now] = [yield* Ledger, yield* Host, yield* Clock.currentTimeMillis]
  yield* onDisk(home, () => noticeClockSteps(home, env, now))
})

/**
 * Notes which chats and folders are left out, and imports nothing. It follows a change in what is recorded, so that
 * they stay out on a machine that gets the transcripts before the next import here.
 */
export const noteLeftOut = Effect.gen(function* () {
  const [{ env }, { home }] = [yield* Host, yield* Ledger]
  yield* markExcludedFolders
  if (lenientSettings(home).settings.import.auto)
    yield* importAll({ env, onlyNotes: true, patienceMs: PATIENCE_MS })
}).pipe(Effect.ignore)
