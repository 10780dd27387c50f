import { closeSync, constants, fstatSync, openSync, readSync } from "node:fs"
import { isRecord, parseJson } from "@lull/core/internal"
import { attempt } from "@lull/ledger/internal/append"
import { asText } from "../steps/step.ts"

/** The ends of a file that are tried in turn. The last holds all but the very longest turns. */
const TAIL_BYTES = [32, 512, 16_384].map((kilobytes) => kilobytes * 1024)

/** The last record of a transcript whose line matches. It only ever reads near the end. */
export function lastRecord(
  path: unknown,
  pattern: RegExp,
  tails = TAIL_BYTES,
): Record<string, unknown> | undefined {
  if (typeof path !== "string") return undefined
  return attempt(() => {
    const descriptor = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK)
    try {
      const { size } = fstatSync(descriptor)
      for (const bytes of tails) {
        const tail = Buffer.alloc(Math.min(bytes, size))
        readSync(descriptor, tail, 0, tail.length, size - tail.length)
        for (const line of tail.toString().split("\n").reverse()) {
          const record = pattern.test(line) && parseJson(line.trim())
          if (isRecord(record)) return record
        }
        if (bytes >= size) break
      }
      return undefined
    } finally {
      closeSync(descriptor)
    }
  })
}

/** The same for one that was written a moment ago, if at all. */
export const latestRecord = (path: unknown, pattern: RegExp) =>
  lastRecord(path, pattern, TAIL_BYTES.slice(0, -1))

export const timeOf = (record: Record<string, unknown>) => Date.parse(asText(record.timestamp))
