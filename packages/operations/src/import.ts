import type { Imported } from "@lull/agents"
import { removeOldNotes } from "@lull/agents/internal/live"
import { count, groupBy, type Settings } from "@lull/core/internal"
import { type Assignment, attempt, Busy } from "@lull/ledger/internal"
import { type Caller, faultOf } from "./caller.ts"
import { importAll, PATIENCE_MS } from "./import-all.ts"
import { lookForClockSteps, markExcludedFolders } from "./left-out.ts"
import { tidy } from "./retention.ts"
import { currentSettings } from "./settings.ts"

/** When an agent changes its format, every file has the same problem. */
const NAMED_PROBLEMS = 3

const NOTHING: Imported = {
  files: 0,
  filesRead: 0,
  bytesRead: 0,
  events: 0,
  turns: 0,
  skippedLines: 0,
  agents: [],
  problems: [],
}

export const WHILE_OFF =
  "Nothing is imported while recording is off. `lull config set enabled true` turns it on."

const tidyOrWarn = (caller: Caller, patienceMs?: number) =>
  tidy(caller, patienceMs).catch((error) =>
    caller.warn(`What is erased or expired is still on the disk. ${faultOf(caller, error)}`),
  )

async function importUnder(
  caller: Caller,
  { enabled, excludePaths }: Settings,
  folder?: string,
  patienceMs?: number,
) {
  const { progress, warn, threadScript } = caller
  markExcludedFolders(caller)
  if (!enabled) {
    warn(WHILE_OFF)
    return NOTHING
  }
  const imported = await importAll(
    caller,
    { folder, excludePaths, threadScript, onProgress: progress },
    patienceMs,
  )
  for (const [reason, alike] of groupBy(imported.problems, (problem) => problem.reason)) {
    for (const { path } of alike.slice(0, NAMED_PROBLEMS)) warn(`Could not import ${path}: ${reason}`)
    if (alike.length > NAMED_PROBLEMS)
      warn(
        `The same holds for ${count(alike.length - NAMED_PROBLEMS, "more file")}. \`lull import --json\` lists them.`,
      )
  }
  return imported
}

/** Reads what is new in the agents' transcripts, or in those under `folder`. */
export async function importTranscripts(
  caller: Caller,
  folder?: string,
  overrides: readonly Assignment[] = [],
) {
  const imported = await importUnder(caller, currentSettings(caller, overrides), folder)
  await tidyOrWarn(caller)
  return imported
}

/** The import that comes before a report. If it fails, what is already stored can still be shown. */
export async function catchUp(caller: Caller, settings: Settings, patienceMs = PATIENCE_MS): Promise<void> {
  try {
    if (settings.import.auto && settings.enabled) await importUnder(caller, settings, undefined, patienceMs)
    else {
      attempt(() => markExcludedFolders(caller))
      if (settings.import.auto) attempt(() => lookForClockSteps(caller))
    }
  } catch (error) {
    caller.signal?.throwIfAborted()
    if (error instanceof Busy) return caller.warn(`${error.message} This is what was stored before.`)
    caller.warn(`Nothing new was imported. ${faultOf(caller, error)}`)
  }
  removeOldNotes(caller.home, Date.now())
  await tidyOrWarn(caller, patienceMs)
}
