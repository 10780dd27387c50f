import { resolve } from "node:path"
import { setImmediate } from "node:timers/promises"
import { groupBy, hashId, sumBy } from "@lull/core/internal"
import {
  forgetGlobs,
  holding,
  namesIn,
  openRecording,
  readCache,
  type Waiting,
  writeCache,
} from "@lull/ledger/internal"
import { HISTORIES, type HistoryName } from "../agents.ts"
import type { Env, Found, OpenDatabase } from "../history/source.ts"
import { noticeClockSteps } from "./clock-steps.ts"
import { ImportFailed, type Problem, problemWith, UNKNOWN_SHAPE } from "./failures.ts"
import { findIn, findInUsualPlaces } from "./find.ts"
import { bookmarksOf, cacheOf, type Positions, positionsFrom, withBookmarks } from "./positions.ts"
import { changedFiles, importChanged, type Run } from "./run.ts"

/** How long an import that can be stopped goes on before it lets a signal in. */
const DEAF_MS = 50

export type ImportOptions = {
  readonly env: Env
  /** A folder or a file to read, in place of the agents' usual folders. */
  readonly folder?: string | undefined
  /** Globs to leave out of this import, beside those of the settings file. */
  readonly excludePaths?: readonly string[]
  /** @internal Without it, OpenCode's database is named as a problem. */
  readonly openDatabase?: OpenDatabase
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
export const unknownFiles = (home: string, env: Env) =>
  unknownAmong(findInUsualPlaces(env).files, positionsFrom(readCache(home, "import"), ""))

function summary({ files, positions, filesRead, bytesRead, events, skippedLines, turns, problems }: Run) {
  const filesOf = groupBy(files, ({ key }) => positions.get(key)?.agent)
  const agents = HISTORIES.map(({ name }) => ({
    agent: name,
    files: filesOf.get(name)?.length ?? 0,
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

function search(env: Env, folder: string | undefined) {
  if (folder === undefined) return findInUsualPlaces(env)
  try {
    return findIn(folder)
  } catch (error) {
    throw new ImportFailed(problemWith(folder, error))
  }
}

/** Adds to the ledger what the agents' transcripts tell and it lacks. With nothing new, it writes nothing. */
export async function importInto(
  home: string,
  options: ImportOptions & Waiting,
  now: () => number,
): Promise<Imported> {
  const { env, folder, excludePaths, onProgress, signal } = options
  const cache = folder === undefined ? "import" : `import-${hashId(resolve(folder))}`
  const [startedAt, found] = [now(), search(env, folder)]
  if (folder === undefined) noticeClockSteps(home, env, startedAt, found)
  const recordingNow = () => openRecording(home, env, now(), excludePaths)
  const recording = recordingNow()
  const readPositions = () => positionsFrom(readCache(home, cache), recording.stamp)
  options.onFound?.(found.files)
  const counts = { filesRead: 0, bytesRead: 0, events: 0, skippedLines: 0, turns: new Map() }
  const run: Run = { ...found, ...counts, positions: readPositions() }
  const isOff = recording.pauseAt(now())?.cause === "disabled"
  if (isOff || recording.isBlind) return summary(run)

  async function readAndNote() {
    // Another import may have held the lock, and done the work.
    run.positions = withBookmarks(readPositions(), readCache(home, `${cache}-bookmarks`))
    const setting = { ...options, home, names: namesIn(home), now, recording: recordingNow }
    let heardAt = performance.now()
    for (const done of importChanged(run, setting)) {
      onProgress?.(...done)
      if (!signal || performance.now() - heardAt < DEAF_MS) continue
      await setImmediate(undefined, { signal })
      heardAt = performance.now()
    }
    // Last: if this is never reached, the next run reads the same again and doubles nothing.
    if (options.onlyNotes) return
    writeCache(home, `${cache}-bookmarks`, bookmarksOf(run.positions, run.files, now()))
    writeCache(home, cache, cacheOf(run.positions, run.files, recording.stamp))
  }
  if (changedFiles(run, now()).length > 0) await holding(home, "import", readAndNote, options)
  // Each folder that such a glob covered now has its pause.
  if (folder === undefined && run.problems.length === 0) forgetGlobs(home, recording.pastGlobs)
  return summary(run)
}
