import { resolve } from "node:path"
import { hashId, sumBy } from "@lull/core/internal"
import { forgetGlobs, Ledger, type LedgerFailed, onDisk, openRecording } from "@lull/ledger/internal"
import * as Effect from "effect/Effect"
import { HISTORIES, type HistoryName } from "../agents.ts"
import type { Env, Found, OpenDatabase } from "../history/source.ts"
import { noticeClockSteps } from "./clock-steps.ts"
import { ImportFailed, type Problem, problemWith, UNKNOWN_SHAPE } from "./failures.ts"
import { findIn, findInUsualPlaces } from "./find.ts"
import { cacheOf, type Positions, positionsFrom } from "./positions.ts"
import { changedFiles, importChanged, type Run } from "./run.ts"

export type ImportOptions = {
  readonly env: Env
  /** A folder or a file to read, in place of the agents' usual folders. */
  readonly folder?: string | undefined
  /** Globs to leave out of this import, beside those of the settings file. */
  readonly excludePaths?: readonly string[]
  /** @internal Without it, OpenCode's database is named as a problem. */
  readonly openDatabase?: OpenDatabase
  /** @internal How long to wait for another import, if not for as long as it takes. */
  readonly patienceMs?: number | undefined
  /** @internal Stores no event, and only notes which chats and folders are left out. */
  readonly onlyNotes?: boolean
  /** @internal A script that calls `readOnThisThread`. With it, a large backlog is read on two cores. */
  readonly threadScript?: string | undefined
  /** @internal Told of every file that may be a transcript, before any is read. */
  readonly onFound?: (files: readonly Found[]) => void
  readonly onProgress?: (readBytes: number, totalBytes: number) => void
}

export type Imported = {
  /** Transcripts found, and those of them that had changed. */
  readonly files: number
  readonly filesRead: number
  readonly bytesRead: number
  /** Events and turns that this run stored. */
  readonly events: number
  readonly turns: number
  /** Broken lines that this run met for the first time. */
  readonly skippedLines: number
  readonly agents: readonly { readonly agent: HistoryName; readonly files: number; readonly turns: number }[]
  readonly problems: readonly Problem[]
}

const unknownAmong = (files: readonly Found[], positions: Positions) =>
  files.flatMap(({ key, path }) => {
    const { agent, hasUnknownShape } = positions.get(key) ?? {}
    return agent && hasUnknownShape ? [{ agent, path, reason: UNKNOWN_SHAPE }] : []
  })

/** The agents' files of which the last import could read nothing. */
export const unknownFiles = (env: Env) =>
  Effect.flatMap(Ledger, ({ readCache }) =>
    Effect.map(readCache("import"), (stored) =>
      unknownAmong(findInUsualPlaces(env).files, positionsFrom(stored, "")),
    ),
  )

function summary({ files, positions, filesRead, bytesRead, events, skippedLines, turns, problems }: Run) {
  const agents = HISTORIES.map(({ name }) => ({
    agent: name,
    files: files.filter(({ key }) => positions.get(key)?.agent === name).length,
    turns: turns.get(name) ?? 0,
  })).filter(({ files }) => files > 0)
  const unknown = unknownAmong(files, positions).map(({ path, reason }) => ({ path, reason }))
  const totals = { files: sumBy(agents, (each) => each.files), turns: sumBy(agents, (each) => each.turns) }
  return {
    ...totals,
    filesRead,
    bytesRead,
    events,
    skippedLines,
    agents,
    problems: [...problems, ...unknown],
  }
}

const search = (env: Env, folder: string | undefined) =>
  folder === undefined
    ? Effect.sync(() => findInUsualPlaces(env))
    : Effect.try({
        try: () => findIn(folder),
        catch: (error) => new ImportFailed(problemWith(folder, error)),
      })

/** Adds to the ledger what the agents' transcripts tell and it lacks. With nothing new, it writes nothing. */
export const importHistory = (
  options: ImportOptions,
): Effect.Effect<Imported, ImportFailed | LedgerFailed, Ledger> =>
  Effect.gen(function* () {
    const { env, folder, excludePaths, onProgress } = options
    const [ledger, clock] = [yield* Ledger, yield* Effect.clock]
    const { home, names } = ledger
    const cache = folder === undefined ? "import" : `import-${hashId(resolve(folder))}`
    const now = () => clock.unsafeCurrentTimeMillis()
    const recordingNow = () => openRecording(home, env, now(), excludePaths)
    const startedAt = now()
    const found = yield* search(env, folder)
    if (folder === undefined) yield* onDisk(home, () => noticeClockSteps(home, env, startedAt, found.files))
    const recording = yield* onDisk(home, recordingNow)
    const readPositions = Effect.map(ledger.readCache(cache), (stored) =>
      positionsFrom(stored, recording.stamp),
    )
    options.onFound?.(found.files)
    const counts = { filesRead: 0, bytesRead: 0, events: 0, skippedLines: 0, turns: new Map() }
    const run: Run = { ...found, ...counts, positions: yield* readPositions }
    const isOff = recording.pauseAt(now())?.cause === "disabled"
    if (isOff || recording.isBlind) return summary(run)

    const readAndNote = Effect.gen(function* () {
      // Another import may have held the lock, and done the work.
      run.positions = yield* readPositions
      const steps = importChanged(run, { ...options, home, names, now, recording: recordingNow })
      const step = onDisk(home, () => steps.next().value)
      yield* Effect.gen(function* () {
        for (let done = yield* step; done; done = yield* step) onProgress?.(...done)
      }).pipe(Effect.ensuring(Effect.sync(() => steps.return())))
      // Last: if this is never reached, the next run reads the same again and doubles nothing.
      if (!options.onlyNotes)
        yield* ledger.writeCache(cache, cacheOf(run.positions, run.files, recording.stamp, now()))
    })
    if (changedFiles(run, now()).length > 0) yield* ledger.exclusively(readAndNote, options.patienceMs)
    // Each folder that such a glob covered now has its pause.
    if (folder === undefined && run.problems.length === 0)
      yield* onDisk(home, () => forgetGlobs(home, recording.pastGlobs))
    return summary(run)
  })
