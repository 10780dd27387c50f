import { importHistory } from "@lull/agents"
import type { Settings } from "@lull/core"
import * as Effect from "effect/Effect"
import { Host } from "./host.ts"

/** Reads what is new in the agents' transcripts, or in those under `folder`. */
export const importTranscripts = (folder?: string) =>
  Effect.gen(function* () {
    const { env, progress, warn } = yield* Host
    const imported = yield* importHistory({ env, folder, onProgress: progress })
    for (const { path, reason } of imported.problems) warn(`Could not import ${path}: ${reason}`)
    return imported
  })

/** The import that comes before a report. If it fails, what is already stored can still be shown. */
export const catchUp = (settings: Settings) =>
  Effect.gen(function* () {
    if (!settings.import.auto) return
    const { warn } = yield* Host
    yield* importTranscripts().pipe(
      Effect.catchAll(({ message }) => Effect.sync(() => warn(`Nothing new was imported. ${message}`))),
    )
  })
