import { noticeClockSteps } from "@lull/agents/internal"
import {
  allNames,
  excludedOnDisk,
  lenientSettings,
  machineOf,
  markExcluded,
  openRecording,
  userFolder,
} from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { importAll, PATIENCE_MS } from "./import-all.ts"

/** A worktree must be written down while it is there, even if no chat has used it yet. */
export function markExcludedFolders({ home, env, now }: Caller) {
  const recording = openRecording(home, env, now())
  if (recording.folders.globs.length === 0) return
  const noted = allNames(home, [machineOf(home)]).map(({ path }) => path)
  markExcluded(recording, excludedOnDisk(recording.folders.globs, userFolder(env), noted))
}

export const lookForClockSteps = ({ home, env, now }: Caller) => noticeClockSteps(home, env, now())

/**
 * Notes which chats and folders are left out, and imports nothing. It follows a change in what is recorded, so that
 * they stay out on a machine that gets the transcripts before the next import here.
 */
export async function noteLeftOut(caller: Caller): Promise<void> {
  try {
    markExcludedFolders(caller)
    if (lenientSettings(caller.home).settings.import.auto)
      await importAll(caller, { onlyNotes: true }, PATIENCE_MS)
  } catch {
    // The next import notes them too.
  }
}
