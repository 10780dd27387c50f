import { DAY_MS, EEG_CAVEAT, isErased, type LullEvent, messageOf, SECOND_MS } from "@lull/core/internal"
import {
  createAnalyser,
  type Epoch,
  frontalChannels,
  measurementOf,
  openRecording,
  type QualityRules,
  type Recording,
} from "@lull/eeg"
import { type Assignment, erasuresHere, openRecording as openPauses } from "@lull/ledger/internal"
import { type Caller, exclusively } from "./caller.ts"
import { epochHashes, idOf, isWrittenHere, removeCopies, storedCopies } from "./eeg-stored.ts"
import { WHILE_OFF } from "./import.ts"
import { currentSettings } from "./settings.ts"

/** The file is sound, but an option must say what it does not. */
export class EegOptionNeeded extends Error {}

/** How often input was passed over, by cause. */
export type Skips = Record<string, number>

export type EegFile = Omit<Recording, "pieces"> & {
  /** There is at least one. It can be read once. */
  readonly epochs: AsyncIterable<Epoch>
  /** Complete when the epochs have been read. */
  readonly skipped: Skips
}

export type EegImported = {
  readonly format: string
  readonly from: number
  readonly to: number
  readonly channels: readonly string[]
  readonly epochs: number
  readonly added: number
  /** Those of the added epochs that had a good channel. */
  readonly good: number
  readonly known: number
  /** Those that an earlier import had put at another time. */
  readonly moved: number
  readonly paused: number
  readonly erased: number
  readonly skipped: Skips
  readonly caveat: string
}

const BATCH_EVENTS = 1_000
/** In µV². Below it a channel is a flat line, as any other recording may begin with. */
const MIN_POWER = 1e-6
/** A time further ahead than this comes from a damaged timestamp. */
const MAX_AHEAD_MS = DAY_MS

/** What the system refuses here is the recording, and not lull's folder. */
export const whileReadingEeg = <Value>(reading: Promise<Value>) =>
  reading.catch((cause): never => {
    throw new Error(messageOf(cause), { cause })
  })

async function analysed(path: string, rules: QualityRules): Promise<EegFile> {
  const { pieces, ...recording } = await openRecording(path)
  const skipped: Skips = {}
  async function* all() {
    const analyser = createAnalyser(rules)
    for await (const piece of pieces) {
      if (piece.kind === "skipped") skipped[piece.why] = (skipped[piece.why] ?? 0) + 1
      yield* analyser.push(piece)
    }
  }
  const rest = all()
  const first = await rest.next()
  if (first.done) {
    const causes = Object.keys(skipped).map((why) => `, and ${why}`)
    throw new Error(`Could not read ${path}. It holds less than two seconds of EEG${causes.join("")}.`)
  }
  async function* from(epoch: Epoch) {
    try {
      yield epoch
      yield* rest
    } finally {
      await rest.return()
    }
  }
  return { ...recording, skipped, epochs: from(first.value) }
}

/** A recording's band powers and quality, epoch by epoch, under your quality rules. */
export async function readEegFile(caller: Caller, path: string, overrides: readonly Assignment[] = []) {
  const { eeg } = currentSettings(caller, overrides)
  return whileReadingEeg(analysed(path, eeg))
}

type Placing = { readonly start?: number | undefined; readonly channels?: readonly string[] | undefined }

function placed(
  { layout, startAt }: Omit<Recording, "pieces">,
  { start, channels = [] }: Placing,
  now: number,
) {
  const from = start ?? startAt
  const frontal = frontalChannels(layout.channels, channels)
  const unknown = channels.filter((name) => frontalChannels(layout.channels, [name]).length === 0)
  const choice = `Choose with --channels, from: ${layout.channels.join(", ")}.`
  const giveStart = "Give its start with --start, such as --start 2026-03-02T14:30."
  const needs = [
    from === null && `The file gives no true time. ${giveStart}`,
    from !== null && from > now && `The recording would start in the future. ${giveStart}`,
    unknown.length > 0 && `The file has no channel ${unknown.join(", ")}. ${choice}`,
    channels.length === 0 && frontal.length === 0 && `No channel is named as a frontal one. ${choice}`,
  ].filter(Boolean)
  if (from === null || needs.length > 0) throw new EegOptionNeeded(needs.join(" "))
  return { from, frontal }
}

/** All that the ledger needs of a recording, which is small enough to hold. */
async function measured(epochs: EegFile["epochs"], frontal: readonly string[]) {
  const hashOf = epochHashes()
  const all = []
  for await (const epoch of epochs) {
    all.push({
      hash: hashOf(epoch),
      startMs: epoch.start * SECOND_MS,
      endMs: Math.round((epoch.start + epoch.seconds) * SECOND_MS),
      hasSignal: epoch.channels.some(({ bands }) => bands && bands.alpha > MIN_POWER),
      measurement: measurementOf(epoch, frontal, 0),
    })
  }
  return all
}

type Measured = Awaited<ReturnType<typeof measured>>

/** Adds where each epoch is stored, and gives the starts that earlier imports of this recording had. */
function withCopies(home: string, recording: Measured) {
  const stored = storedCopies(
    home,
    recording.map(({ hash }) => hash),
  )
  const all = recording.map((epoch) => ({ ...epoch, copies: stored.get(epoch.hash) ?? [] }))
  const starts = all.flatMap(({ hasSignal, copies, endMs }) =>
    hasSignal ? copies.map(({ at }) => at - endMs) : [],
  )
  return { all, starts: [...new Set(starts)] }
}

const IMPORTED_ELSEWHERE =
  "Another machine imported this recording, and only that one can move it. Run this command there."

/** Puts a recording's frontal powers on the timeline, once. Another start moves them. */
export async function importEegFile(
  caller: Caller,
  path: string,
  placing: Placing = {},
  overrides: readonly Assignment[] = [],
) {
  const [{ home, env }, now] = [caller, caller.now()]
  const { enabled, eeg } = currentSettings(caller, overrides)
  if (!enabled) throw new Error(WHILE_OFF)
  const { from: given, frontal } = placed(await whileReadingEeg(openRecording(path)), placing, now)
  const { pauseAt } = openPauses(home, env, now)

  const { format, epochs, skipped } = await whileReadingEeg(analysed(path, eeg))
  const recording = await whileReadingEeg(measured(epochs, frontal))

  function plan() {
    const erasures = erasuresHere(home)
    const { all, starts } = withCopies(home, recording)
    // The file's own time does not undo a start that you gave before.
    const from = placing.start ?? starts[0] ?? given
    const isMoving = placing.start !== undefined && starts.some((start) => start !== from)
    const wasErased = ({ measurement, endMs }: Measured[number]) =>
      starts.some((start) => isErased(erasures, { ...measurement, at: start + endMs }))
    const isMarked = all.some(({ copies }) => copies.some(({ isPartlyErased }) => isPartlyErased))
    const isPartlyErased = isMarked || (isMoving && all.some(wasErased))

    const counts = { to: from, epochs: 0, added: 0, good: 0, known: 0, moved: 0, paused: 0, erased: 0 }
    const fresh: LullEvent[] = []
    const stale = []
    for (const epoch of all) {
      const { hash, copies } = epoch
      const began = from + epoch.startMs
      const event = { ...epoch.measurement, at: from + epoch.endMs, id: idOf(hash, isPartlyErased) }
      if (!(event.at <= now + MAX_AHEAD_MS)) {
        skipped["the rest lies in the future"] = 1
        break
      }
      counts.epochs++
      counts.to = event.at
      const misplaced = isMoving ? copies.filter(({ at }) => at !== event.at) : []
      stale.push(...misplaced.map((copy) => ({ ...copy, hash })))
      if (copies.length > misplaced.length) counts.known++
      else if (pauseAt(began) || pauseAt(event.at)) counts.paused++
      else if (isErased(erasures, event)) counts.erased++
      else if (wasErased(epoch) || (isMarked && copies.length === 0)) counts.erased++
      else {
        counts[copies.length > 0 ? "moved" : "added"]++
        if (copies.length === 0 && event.good > 0) counts.good++
        fresh.push({ ...event, via: "import" })
      }
    }
    const isOthers = stale.some((copy) => !isWrittenHere(home, copy))
    return { from, counts, fresh, stale, isOthers }
  }

  function store() {
    const { from, counts, fresh, stale, isOthers } = plan()
    if (isOthers) throw new Error(IMPORTED_ELSEWHERE)
    // The new lines come first, so a crash loses nothing, and the same command then finishes the move.
    while (fresh.length > 0) caller.append(fresh.splice(0, BATCH_EVENTS))
    removeCopies(home, stale, { from, to: counts.to })
    const imported: EegImported = {
      format,
      from,
      channels: frontal,
      ...counts,
      skipped,
      caveat: EEG_CAVEAT,
    }
    return imported
  }
  return exclusively(caller, store)
}
