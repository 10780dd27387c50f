import type { Imported, ImportOptions } from "@lull/agents"
import { removeOldNotes } from "@lull/agents/internal/live"
import { count, groupBy, type Settings } from "@lull/core/internal"
import { type Assignment, Busy, Ledger, lenientSettings } from "@lull/ledger/internal"
import * as Effect from "effect/Effect"
import { Host } from "./host.ts"
import { importAll, PATIENCE_MS } from "./import-all.ts"
import { markExcludedFolders } from "./left-out.ts"
import { tidyWithin } from "./retention.ts"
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

const tidyOrWarn = (patienceMs?: number) =>
  Effect.catchAll(tidyWithin(patienceMs), ({ message }) =>
    Effect.map(Host, ({ warn }) => warn(`What is erased or expired is still on the disk. ${message}`)),
  )

const importUnder = (
  { enabled, excludePaths }: Settings,
  options: Pick<ImportOptions, "folder" | "patienceMs">,
) =>
  Effect.gen(function* () {
    const { env, progress, warn, threadScript } = yield* Host
    yield* markExcludedFolders
    if (!enabled) {
      warn("Nothing is imported while recording is off. `lull config set enabled true` turns it on.")
      return NOTHING
    }
    const imported = yield* importAll({ ...options, env, excludePaths, threadScript, onProgress: progress })
    for (const [reason, alike] of groupBy(imported.problems, (problem) => problem.reason)) {
      for (const { path } of alike.slice(0, NAMED_PROBLEMS)) warn(`Could not import ${path}: ${reason}`)
      if (alike.length > NAMED_PROBLEMS)
        warn(
          `The same holds for ${count(alike.length - NAMED_PROBLEMS, "more file")}. \`lull import --json\` lists them.`,
        )
    }
    return imported
  })

/** Reads what is new in the agents' transcripts, or in those under `folder`. */
export const importTranscripts = (folder?: string, overrides: readonly Assignment[] = []) =>
  Effect.flatMap(currentSettings(overrides), (settings) => importUnder(settings, { folder })).pipe(
    Effect.tap(tidyOrWarn()),
  )

/** The import that comes before a report. If it fails, what is already stored can still be shown. */
export const catchUp = (settings: Settings, patienceMs = PATIENCE_MS) =>
  Effect.gen(function* () {
    const { warn } = yield* Host
    const isImporting = settings.import.auto && settings.enabled
    const failure = yield* isImporting
      ? Effect.flip(importUnder(settings, { patienceMs })).pipe(Effect.orElseSucceed(() => undefined))
      : Effect.as(Effect.ignore(markExcludedFolders), undefined)
    if (failure?.cause instanceof Busy) return warn(`${failure.message} This is what was stored before.`)
    if (failure) warn(`Nothing new was imported. ${failure.message}`)
    removeOldNotes((yield* Ledger).home, Date.now())
    yield* tidyOrWarn(patienceMs)
  })

/** Once a pause has begun, only its date tells earlier work from paused work, and a clock can be wrong. */
export const importBeforePause = Effect.flatMap(Ledger, ({ home }) => catchUp(lenientSettings(home).settings))
