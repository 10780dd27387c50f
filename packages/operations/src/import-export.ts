import { closeSync, openSync, readSync, statSync } from "node:fs"
import { type LullEvent, messageOf } from "@lull/core/internal"
import { adopter, readIncoming, Unreadable } from "@lull/exchange"
import { type Assignment, openRecording, receive } from "@lull/ledger/internal"
import { decoderFor } from "@lull/ledger/internal/append"
import { type Caller, exclusively } from "./caller.ts"
import { excludedAmong } from "./excluded-projects.ts"
import { explaining } from "./explaining.ts"
import { WHILE_OFF } from "./import.ts"
import { currentSettings } from "./settings.ts"

const PIECE_BYTES = 1 << 16
/** Twice the export of five heavy years. */
const MAX_FILE_BYTES = 4e9
/** An export names itself this early. So a broken file that does not is taken for a transcript. */
const LOOKS_LIKE_EXPORT = /^\s*\{\s*"(buckets"|format"\s*:\s*"lull-events"|events"\s*:\s*\[)/
const CSV_EXPORT = /^(utc_date.at.type|date.time.(agent|category)|date.turns)\b/

function* textOf(fd: number): Generator<string, void> {
  const bytes = new Uint8Array(PIECE_BYTES)
  const decoder = decoderFor(bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, 0)))
  for (let position = 0; ; ) {
    const length = readSync(fd, bytes, 0, bytes.length, position)
    if (length === 0) return
    position += length
    yield decoder.decode(bytes.subarray(0, length), { stream: true })
  }
}

function recognise(fd: number, size: number, now: number) {
  const start = textOf(fd).next().value ?? ""
  if (CSV_EXPORT.test(start))
    throw new Unreadable("CSV cannot be read back. Use `lull export events --json`.")
  if (!/^\s*\{/.test(start) && LOOKS_LIKE_EXPORT.test(start.slice(start.indexOf("{"))))
    throw new Unreadable('there is text before its first "{". Remove all that is not JSON.')
  try {
    if (size > MAX_FILE_BYTES) throw new Unreadable("it is larger than 4 GB. Export shorter periods.")
    return readIncoming(() => textOf(fd), now)
  } catch (error) {
    if (LOOKS_LIKE_EXPORT.test(start)) throw error
    return undefined
  }
}

function sizeOfFile(path: string): number | undefined {
  try {
    const stats = statSync(path)
    return stats.isFile() ? stats.size : undefined
  } catch {
    // The import of transcripts says what is wrong with the path.
    return undefined
  }
}

export type ExportImported = NonNullable<Awaited<ReturnType<typeof importExport>>>

/** Reads an export of ActivityWatch or of lull. It gives undefined if the path is neither. */
export async function importExport(caller: Caller, path: string, overrides: readonly Assignment[] = []) {
  const [{ home, env }, now, size] = [caller, caller.now(), sizeOfFile(path)]
  if (size === undefined) return undefined
  const reading = <Value>(read: () => Value) =>
    explaining((error) => `Could not import ${path}: ${messageOf(error)}`, read)
  const fd = reading(() => openSync(path, "r"))
  try {
    const incoming = reading(() => recognise(fd, size, now))
    if (!incoming) return undefined
    if (!currentSettings(caller, overrides).enabled) throw new Error(WHILE_OFF)
    const idsOf = (stored: readonly LullEvent[]) => stored.map(adopter()).map((event) => event?.id)
    const received = await exclusively(caller, () => {
      const excluded = excludedAmong(incoming, home, env, openRecording(home, env, now))
      return receive(home, { ...incoming, excluded, idsOf }, now)
    })
    return { format: incoming.format, ...received, skipped: incoming.skipped }
  } finally {
    closeSync(fd)
  }
}
