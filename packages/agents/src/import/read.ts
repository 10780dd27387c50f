import { closeSync, openSync, readFileSync } from "node:fs"
import type { SessionEvent } from "@lull/core/internal"
import { AGENTS, type Agent } from "../agents.ts"
import type { Bookmark } from "../history/bookmark.ts"
import { skimHead } from "../history/history.ts"
import { type Names, Recorder } from "../history/recorder.ts"
import { endsLikeObject, type Line, lineOf } from "../lines/line.ts"
import { CHUNK_BYTES, Lines } from "../lines/lines.ts"
import { plainSource } from "../lines/source.ts"
import { zstdSource } from "../lines/zstd.ts"
import { Damaged } from "./failures.ts"
import type { Found } from "./find.ts"
import type { Position } from "./positions.ts"

/** A transcript shows whose it is long before this. */
const MAX_HEAD_LINES = 1_000
/** Enough for the first lines of most transcripts; the buffer grows for the others. */
const HEAD_BYTES = 8 * 1024
/** A file that is one JSON document cannot be streamed, and takes twice its size in memory. */
const MAX_DOCUMENT_BYTES = 256 * 1024 * 1024
/** How much is read between two hand-overs of events, and two reports of progress. */
const PIECE_BYTES = 4 * 1024 * 1024

const isDocument = ({ path }: Found) => path.endsWith(".json")
const isPacked = ({ path }: Found) => path.endsWith(".zst")

type Opened = {
  readonly lines: { next(): Line | undefined; readonly offset: number; readonly nextOffset: number }
  readonly position: () => number
  readonly close: () => void
}

function openDocument({ path, sizeBytes }: Found): Opened {
  if (sizeBytes > MAX_DOCUMENT_BYTES) throw new Damaged("it is one JSON document, too large to read")
  const left = [lineOf(readFileSync(path))]
  const lines = { next: () => left.pop(), offset: 0, nextOffset: sizeBytes }
  return { lines, position: () => sizeBytes, close: () => {} }
}

function open(file: Found, offset: number, buffer: Buffer): Opened {
  if (isDocument(file)) return openDocument(file)
  const descriptor = openSync(file.path, "r")
  const source = isPacked(file) ? zstdSource(descriptor, file.sizeBytes) : plainSource(descriptor, offset)
  return { lines: new Lines(source, buffer), position: source.position, close: () => closeSync(descriptor) }
}

export type Transcript = Found & { readonly agent: Agent; readonly startAt: number }

/** Whose transcript a file is, by its content. Null if it is nobody's, or does not show it yet. */
export function recognise(file: Found): Transcript | null {
  const { lines, close } = open(file, 0, Buffer.allocUnsafe(HEAD_BYTES))
  try {
    let [count, hasRecords] = [0, false]
    for (let line = lines.next(); line && count < MAX_HEAD_LINES; line = lines.next(), count++) {
      const head = skimHead(line)
      if (!head) continue
      hasRecords = true
      for (const agent of AGENTS) {
        const startAt = agent.history.startOf(head)
        if (startAt !== undefined) return { ...file, agent, startAt }
      }
    }
    if (count > 0 && !hasRecords && !isDocument(file)) throw new Damaged("none of its lines is a JSON record")
    return null
  } finally {
    close()
  }
}

/** Some of a transcript's events. The last piece says where the next run is to go on. */
export type Piece = {
  readonly events: readonly SessionEvent[]
  readonly bytesRead: number
  readonly skippedLines: number
  readonly position?: Position
  /** In a file of many sessions: one begins here. */
  readonly isAnotherSession?: boolean
}

/** A reader of transcripts, one after another, through one buffer. */
export function transcriptReader() {
  const buffer = Buffer.allocUnsafe(CHUNK_BYTES)

  /** Gives back false if the bookmark turned out to be of no use. */
  function* readFrom(
    file: Transcript,
    names: Names,
    bookmark: Bookmark | null,
    countedTo: number,
  ): Generator<Piece, boolean> {
    const { agent, sizeBytes, changedAt, startAt } = file
    const log = new Recorder(agent.name, names, bookmark ?? undefined)
    const reader = agent.history.reader(log, file.path)
    let handedAt = bookmark?.offset ?? 0
    let skippedLines = 0
    const { lines, position, close } = open(file, handedAt, buffer)
    const piece = (): Piece => {
      const taken = { events: log.events, bytesRead: position() - handedAt, skippedLines }
      log.events = []
      handedAt = position()
      skippedLines = 0
      return taken
    }
    try {
      let expectedTurn = bookmark?.turn
      let pieceEnd = handedAt + PIECE_BYTES
      for (let line = lines.next(); line; line = lines.next()) {
        log.offset = lines.offset
        const verdict = endsLikeObject(line) ? reader.read(line) : "broken"
        if (verdict === "start over" || (expectedTurn && log.bookmark?.turn !== expectedTurn)) return false
        expectedTurn = undefined
        if (verdict === "broken" && isDocument(file)) throw new Damaged("it is not a whole JSON document")
        if (verdict === "broken" && lines.nextOffset > countedTo) skippedLines++
        if (lines.nextOffset < pieceEnd) continue
        pieceEnd = lines.nextOffset + PIECE_BYTES
        yield piece()
      }
      if (expectedTurn) return false
      const next = isDocument(file) || isPacked(file) ? null : log.bookmark
      const readTo = lines.nextOffset
      yield {
        ...piece(),
        position: { agent: agent.name, sizeBytes, changedAt, startAt, readTo, bookmark: next },
      }
      return true
    } finally {
      close()
    }
  }

  return function* read(file: Transcript, names: Names, known: Position | undefined): Generator<Piece, void> {
    const countedTo = known && hasOnlyGrown(file, known) ? known.readTo : 0
    const bookmark = bookmarkFor(file, known)
    if (bookmark && (yield* readFrom(file, names, bookmark, countedTo))) return
    yield* readFrom(file, names, null, countedTo)
  }
}

const hasOnlyGrown = (file: Transcript, known: Position) =>
  known.agent === file.agent.name && known.startAt === file.startAt && known.sizeBytes <= file.sizeBytes

export const bookmarkFor = (file: Transcript, known: Position | undefined) =>
  known && known.sizeBytes < file.sizeBytes && hasOnlyGrown(file, known) ? known.bookmark : null
