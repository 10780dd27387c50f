import { closeSync, openSync, readSync } from "node:fs"
import { gather, type ParsedLedger, parseLedger, sumBy } from "@lull/core/internal"
import { NEWLINE } from "../append/append.ts"
import { unlessMissing } from "../append/disk.ts"
import { identifier } from "./copies.ts"
import { type DayFile, relisted } from "./day-files.ts"

/** Also the longest line that is read: far more than any event. */
const CHUNK_BYTES = 1 << 20

/** One for all reads. A buffer for each of a year's files left up to 40 MB with the allocator for good. */
const buffer = Buffer.allocUnsafe(CHUNK_BYTES)

/**
 * A file's bytes from `from` to `to`, in pieces that end with a line, save perhaps the last. A piece is
 * overwritten by the next, of any file.
 */
export function* chunksOf(path: string, from: number, to: number): Generator<Buffer> {
  const fd = unlessMissing(() => openSync(path, "r"), undefined)
  if (fd === undefined) return
  try {
    for (let position = from; position < to; ) {
      const read = buffer.subarray(
        0,
        readSync(fd, buffer, 0, Math.min(buffer.length, to - position), position),
      )
      if (read.length === 0) return
      const length = position + read.length < to ? read.lastIndexOf(NEWLINE) + 1 || read.length : read.length
      yield read.subarray(0, length)
      position += length
    }
  } finally {
    closeSync(fd)
  }
}

const NO_LINES: ParsedLedger = { events: [], skippedLines: 0 }

export const together = (parts: readonly ParsedLedger[]): ParsedLedger => ({
  events: gather(parts, ({ events }) => events),
  skippedLines: sumBy(parts, ({ skippedLines }) => skippedLines),
})

/**
 * A file's events from a byte on, each stamped with its machine. `offset` is after its last whole line. A line that
 * is still open is given apart.
 */
export function readFrom(file: DayFile, among: readonly DayFile[], from: number) {
  const identified = identifier(file, among)
  function parsed(bytes: Buffer): ParsedLedger {
    const { events, skippedLines } = parseLedger(bytes.toString(), file.machine)
    return { events: events.map(identified), skippedLines }
  }
  const whole: ParsedLedger[] = []
  let [offset, position, open] = [from, from, NO_LINES]
  for (const chunk of chunksOf(file.path, from, file.size)) {
    const [isMidLine, end] = [offset < position, chunk.lastIndexOf(NEWLINE) + 1]
    if (end > 0) {
      // The rest of an overlong line was counted with its start.
      whole.push(open, parsed(chunk.subarray(isMidLine ? chunk.indexOf(NEWLINE) : 0, end)))
      offset = position + end
    }
    if (end > 0 || !isMidLine) open = parsed(chunk.subarray(end))
    position += chunk.length
  }
  return { offset, whole: together(whole), open }
}

/** The events of some files as written. It follows a file that moves. */
export function readEvents(files: readonly DayFile[]): ParsedLedger {
  const read = files.map((file) => readFrom(file, files, 0))
  const moved = relisted(files)
  return moved ? readEvents(moved) : together(read.flatMap(({ whole, open }) => [whole, open]))
}
