import { statSync } from "node:fs"
import { sumBy, type Withheld } from "@lull/core/internal"
import {
  arrivalIn,
  attempt,
  hasImported,
  machineOf,
  type Names,
  type Recording,
  scopeOldLines,
  settingsPath,
  withhold,
} from "@lull/ledger/internal"
import type { HistoryName } from "../agents.ts"
import type { Env, Found, OpenDatabase, Piece } from "../history/source.ts"
import { batchWriter } from "./batches.ts"
import { isDamage, isMissing, problemWith, UnknownShape } from "./failures.ts"
import type { Search } from "./find.ts"
import { goneFolderCheck } from "./gone-folders.ts"
import { hashedFolderFinder } from "./hashed-folders.ts"
import { forerunners, inherited } from "./moved.ts"
import { type Known, type Positions, readTimes } from "./positions.ts"
import { readAhead } from "./read-ahead.ts"
import { isOutdated, readTranscript, recognise, SOURCES, type Transcript, versionOf } from "./recognise.ts"
import { type Claim, replacementOf } from "./replace.ts"
import { screenFor } from "./screen.ts"

/** How soon an import under way sees a new pause or erasure. */
const LOOK_AGAIN_MS = 100

/** One import, as far as it has come. */
export type Run = Search & {
  positions: Positions
  filesRead: number
  bytesRead: number
  events: number
  skippedLines: number
  readonly turns: Map<HistoryName, number>
}

export type Setting = {
  readonly home: string
  readonly names: Names
  readonly env: Env
  readonly now: () => number
  /** What may be recorded, as it stands at the call. */
  readonly recording: () => Recording
  readonly openDatabase?: OpenDatabase | undefined
  readonly onlyNotes?: boolean | undefined
  readonly threadScript?: string | undefined
}

export const changedFiles = ({ files, positions }: Run, now: number): Found[] =>
  files.filter(({ key, sizeBytes, changedAt }) => {
    const known = positions.get(key)
    if (known?.sizeBytes !== sizeBytes || known.changedAt !== changedAt) return true
    return isOutdated(known) || (known.settlesAt ?? Infinity) <= now
  })

/** A chat that names its folder by a hash is read last, when the others have told their folders. */
const needsNames = ({ agent }: Transcript) => Number(SOURCES.get(agent)?.knownFolders !== undefined)

/** Leaves a file alone until it changes. */
const passOver = (run: Run, { key, sizeBytes, changedAt }: Found, more?: Partial<Known>) =>
  run.positions.set(key, { agent: null, sizeBytes, changedAt, startAt: 0, readTo: 0, ...more })

/** A file that cannot be read is a problem of that file alone. */
function noteFault(run: Run, file: Found, error: unknown) {
  if (error instanceof UnknownShape) {
    const { agent } = error
    passOver(run, file, { agent, version: versionOf(agent), hasUnknownShape: true })
  } else if (!isMissing(error)) run.problems.push(problemWith(file.path, error))
  if (isDamage(error)) passOver(run, file)
}

/** A file's pieces, as long as it can be read. */
function* guarded(read: () => Iterable<Piece>, onFault = (_error: unknown) => {}): Generator<Piece> {
  try {
    yield* read()
  } catch (error) {
    onFault(error)
  }
}

/** A folder may be excluded while an import runs, but to read all the rules for each small file would take longer than the files. */
function recentRecording({ home, recording }: Setting): () => Recording {
  let last: { stamp: string; recording: Recording } | undefined
  return () => {
    const file = attempt(() => statSync(settingsPath(home), { throwIfNoEntry: false }))
    const stamp = `${file?.ctimeMs} ${file?.size} ${Math.floor(performance.now() / LOOK_AGAIN_MS)}`
    if (last?.stamp !== stamp) last = { stamp, recording: recording() }
    return last.recording
  }
}

/**
 * Reads the files that have changed, and stores what is new in them. It yields how many bytes are done, of how many,
 * and can be dropped at any of those points. The caller holds the import lock.
 */
export function* importChanged(run: Run, setting: Setting): Generator<[number, number], void> {
  const { home, names, onlyNotes } = setting
  const tools = { fileId: names.localFile, now: setting.now(), openDatabase: setting.openDatabase }
  const before: Positions = new Map(run.positions)
  // Oldest first, so that a turn goes to the session that had it first, whatever order a folder lists.
  const transcripts = changedFiles(run, tools.now)
    .flatMap((file) => {
      try {
        const transcript = recognise(file, before.get(file.key), tools)
        if (transcript) return transcript
        passOver(run, file)
      } catch (error) {
        noteFault(run, file, error)
      }
      return []
    })
    .sort((a, b) => needsNames(a) - needsNames(b) || a.startAt - b.startAt || (a.path < b.path ? -1 : 1))
  if (transcripts.length === 0) return
  const totalBytes = sumBy(transcripts, ({ unreadBytes }) => unreadBytes)
  /** For a look before the import itself, which is the one to tell of faults. */
  const preview = (file: Transcript) => guarded(() => readTranscript(file, tools))

  scopeOldLines(home)
  const [machine, exclusions] = [machineOf(home), setting.recording().exclusions()]
  const arrival = () => arrivalIn(home, exclusions, setting.now())
  const others = before.size === 0 ? forerunners(home, machine, exclusions) : []
  if (others.length > 0)
    withhold(home, inherited(home, others, transcripts, preview, exclusions, arrival().withheld))

  const [lastReadAt, isDoubtful] = [readTimes(before), goneFolderCheck(home, names, setting.env)]
  const findHashed = hashedFolderFinder(home, setting.env)
  const screening = {
    machine,
    names,
    isDoubtful,
    findHashed,
    withheld: arrival().withheld,
    notesNames: !onlyNotes,
  }
  const recording = recentRecording(setting)
  const screenOf = ({ key }: Transcript) =>
    screenFor(recording(), { ...screening, now: setting.now(), lastReadAt: lastReadAt(key) })

  function claimsOf(file: Transcript): Claim[] {
    const screen = screenOf(file)
    const claims: Claim[] = []
    for (const piece of preview(file)) {
      const canRemake = screen.follow(piece)
      for (const each of piece.covers ?? [])
        claims.push({ ...each, agent: file.agent, key: file.key, canRemake })
    }
    return claims
  }

  const corrected = onlyNotes ? [] : correctedAmong(transcripts, before, () => hasImported(home, machine))
  if (corrected.length > 0) yield [0, totalBytes]
  const replacement =
    corrected.length > 0 ? replacementOf(home, machine, corrected.flatMap(claimsOf)) : undefined
  const writer = batchWriter(home, replacement)
  const [withheld, finished]: [Withheld[], Set<string>] = [[], new Set()]
  let doneBytes = 0

  for (const [file, read] of readAhead(transcripts, tools, home, setting.threadScript)) {
    const { key, agent, changedAt, startAt } = file
    const [screen, fileEnd] = [screenOf(file), doneBytes + file.unreadBytes]
    const mayOverlap = SOURCES.get(agent)?.mayOverlap
    let write = writer.forChat(mayOverlap)
    for (const piece of guarded(read, (error) => noteFault(run, file, error))) {
      if (piece.isNewChat) write = writer.forChat(mayOverlap)
      screen.follow(piece)
      const { kept, signs, replacementsFor } = screen.sift(piece.events)
      if (onlyNotes) continue
      const fresh = write(kept)
      writer.addUnknown([...signs, ...replacementsFor(fresh)])
      run.turns.set(
        agent,
        (run.turns.get(agent) ?? 0) + sumBy(fresh, ({ type }) => Number(type === "turn.started")),
      )
      run.events += fresh.length
      run.bytesRead += piece.bytesRead
      run.skippedLines += piece.skippedLines
      doneBytes = Math.min(doneBytes + piece.bytesRead, fileEnd)
      if (piece.position) {
        const isLeftOutOnce = screen.isLeftOutOnce() || before.get(key)?.isLeftOutOnce === true
        const notes = {
          version: versionOf(agent),
          readAt: screen.now,
          ...(isLeftOutOnce && { isLeftOutOnce }),
        }
        run.positions.set(key, { agent, changedAt, startAt, ...notes, ...piece.position })
        finished.add(key)
      } else yield [doneBytes, totalBytes]
    }
    withheld.push(...screen.withheld())
    run.filesRead++
    doneBytes = fileEnd
    yield [doneBytes, totalBytes]
  }
  writer.flush()
  withhold(home, withheld)
  replacement?.removeOld((key) => finished.has(key))
}

/** The transcripts that an earlier version of their reader has read. Once the positions are lost, any may be. */
function correctedAmong(transcripts: readonly Transcript[], positions: Positions, hasAny: () => boolean) {
  const found = transcripts.filter(({ key, agent }) => {
    const known = positions.get(key)
    return known ? isOutdated(known) : positions.size === 0 && versionOf(agent) > 1
  })
  return found.length > 0 && hasAny() ? found : []
}
