import { fstatSync, readSync } from "node:fs"
import { isRecord, parseJson } from "@lull/core/internal"
import type { Payload } from "./hooks.ts"

/** An agent writes its payload as it starts the hook. Some allow a hook only one second in all. */
const SILENCE_MS = 500
/** For a writer that never stops. */
const DEADLINE_MS = 3_000
const MAX_BYTES = 128 * 1024 * 1024
const CHUNK_BYTES = 64 * 1024
const POLL_MS = 1

/** The bytes that have come since the last call: none if it is too early, and null at the end. */
type Poll = () => Buffer | null | undefined

/**
 * A plain read would hang on a pipe that is never closed. Once `process.stdin` exists, the read returns at once,
 * and costs a hook half of what that stream would. A pipe that is sure to close needs neither.
 */
function directPoll(willClose = false): Poll | undefined {
  if (process.platform === "win32") return undefined
  if (!willClose) process.stdin.pause()
  return () => {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES)
    try {
      const length = readSync(0, buffer)
      return length === 0 ? null : buffer.subarray(0, length)
    } catch (error) {
      return isRecord(error) && error.code === "EAGAIN" ? undefined : null
    }
  }
}

function streamPoll(): Poll {
  const { stdin } = process
  stdin.on("error", () => {})
  return () => stdin.read() ?? (stdin.readableEnded || stdin.destroyed ? null : undefined)
}

// Trimming also takes off byte order marks, of which Cursor on Windows may send two.
export function payloadIn(written: Buffer | string): Payload {
  const value = parseJson(written.toString().trim())
  return isRecord(value) ? value : {}
}

/** What has been written to stdin already, for a caller that is mostly given nothing. It takes no keys from a terminal. */
export const payloadSoFar = (): Payload =>
  payloadIn((!fstatSync(0).isCharacterDevice() && directPoll()?.()) || "")

/** The payload on stdin, or an empty one. It does not wait for the end of a stream that has gone quiet. */
export async function readPayload({ willClose = false } = {}): Promise<Payload> {
  const poll = directPoll(willClose) ?? streamPoll()
  const chunks: Buffer[] = []
  const deadline = Date.now() + DEADLINE_MS
  // Silence is counted in polls, so that a stall of this process is not taken for one of the writer.
  for (let bytes = 0, emptyPolls = 0; bytes < MAX_BYTES && emptyPolls * POLL_MS < SILENCE_MS; ) {
    const chunk = poll()
    if (chunk === null || (chunks.length > 0 && Date.now() > deadline)) break
    if (chunk) chunks.push(chunk)
    else await new Promise((resolve) => setTimeout(resolve, POLL_MS))
    bytes += chunk?.length ?? 0
    emptyPolls = chunk ? 0 : emptyPolls + 1
  }
  return payloadIn(Buffer.concat(chunks))
}
