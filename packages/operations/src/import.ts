import { type Imported, type ImportOptions, importHistory } from "@lull/agents"
import type { Settings } from "@lull/core"
import { type Assignment, Ledger } from "@lull/ledger/internal"
import { openToRead } from "@lull/sqlite"
import * as Effect from "effect/Effect"
import { Host } from "./host.ts"
import { recordingNow } from "./pause.ts"
import { tidy } from "./retention.ts"
import { currentSettings } from "./settings.ts"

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

/** The agents' import, with SQLite for those that need it. That loads only when a database has changed. */
export const importAll = (options: ImportOptions) =>
  Effect.flatMap(Ledger, ({ home }) =>
    importHistory({ ...options, openDatabase: (path) => openToRead(home, path) }),
  )

const tidyOrWarn = Effect.catchAll(tidy, ({ message }) =>
  Effect.map(Host, ({ warn }) => warn(`What is erased or expired is still on the disk. ${message}`)),
)

const importUnder = ({ enabled, excludePaths }: Settings, folder?: string) =>
  Effect.gen(function* () {
    const { env, progress, warn } = yield* Host
    if (!enabled) {
      yield* recordingNow
      warn("Nothing is imported while recording is off. `lull config set enabled true` turns it on.")
      return NOTHING
    }
    const imported = yield* importAll({ env, folder, excludePaths, onProgress: progress })
    for (const { path, reason } of imported.problems) warn(`Could not import ${path}: ${reason}`)
    return imported
  })

/** Reads what is new in the agents' transcripts, or in those under `folder`. */
export const importTranscripts = (folder?: string, overrides: readonly Assignment[] = []) =>
  Effect.flatMap(currentSettings(overrides), (settings) => importUnder(settings, folder)).pipe(
    Effect.tap(tidyOrWarn),
  )

/** The import that comes before a report. If it fails, what is already stored can still be shown. */
export const catchUp = (settings: Settings) =>
  Effect.gen(function* () {
    if (!settings.import.auto || !settings.enabled) return yield* Effect.ignore(recordingNow)
    const { warn } = yield* Host
    yield* importUnder(settings).pipe(
      Effect.catchAll(({ message }) => Effect.sync(() => warn(`Nothing new was imported. ${message}`))),
    )
  }).pipe(Effect.andThen(tidyOrWarn))
