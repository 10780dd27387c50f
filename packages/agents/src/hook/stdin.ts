import type { Readable } from "node:stream"
import { isRecord, parseJson } from "@lull/core"
import type { Payload } from "./hooks.ts"

/** An agent writes its payload as it starts the hook. Some allow a hook only one second in all. */
const SILENCE_MS = 600
/** For a writer that never stops. */
const DEADLINE_MS = 3_000
const MAX_BYTES = 128 * 1024 * 1024

function parsed(chunks: readonly Buffer[]): Payload | undefined {
  // Trimming also takes off byte order marks, of which Cursor on Windows may send two.
  const value = parseJson(Buffer.concat(chunks).toString("utf8").trim())
  return isRecord(value) ? value : undefined
}

/** The payload, or an empty one. It does not wait for the end of a stream that has gone quiet. */
export function readPayload(input: Readable): Promise<Payload> {
  return new Promise((resolve) => {
    const chunks: Buffer[] = []
    const deadline = Date.now() + DEADLINE_MS
    let bytes = 0
    const finish = () => {
      clearTimeout(silence)
      input.destroy()
      resolve(parsed(chunks.splice(0)) ?? {})
    }
    // After a stall of this process, what arrived meanwhile is read before the silence is believed.
    const silence = setTimeout(() => {
      const before = bytes
      setImmediate(() => bytes === before && finish())
    }, SILENCE_MS)
    input.on("error", finish).on("end", finish)
    input.on("data", (chunk: Buffer) => {
      chunks.push(chunk)
      bytes += chunk.length
      silence.refresh()
      if (bytes > MAX_BYTES || Date.now() > deadline) finish()
    })
  })
}
