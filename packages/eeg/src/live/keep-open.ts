import { setTimeout as pause } from "node:timers/promises"
import { messageOf, SECOND_MS } from "@lull/core/internal"
import type { Emit, Source } from "./source.ts"

const FIRST_WAIT_MS = 250
const LONGEST_WAIT_MS = 4 * SECOND_MS

export type Listener = { readonly emit: Emit; readonly onDrop: (why: string) => void }

/** Opens a source again whenever it drops, until the signal aborts. The time between is a gap. */
export async function keepOpen(source: Source, { emit, onDrop }: Listener, signal: AbortSignal) {
  let waitMs = FIRST_WAIT_MS
  let heardAt: number | undefined
  while (!signal.aborted) {
    const attempt = new AbortController()
    const abort = () => attempt.abort()
    let isNew = true
    const pass: Emit = (piece) => {
      if (attempt.signal.aborted) return
      if (piece.kind === "samples" || piece.kind === "bands") {
        const now = performance.now()
        if (isNew && heardAt !== undefined) emit({ kind: "gap", seconds: (now - heardAt) / SECOND_MS })
        isNew = false
        heardAt = now
        waitMs = FIRST_WAIT_MS
      }
      emit(piece)
    }
    signal.addEventListener("abort", abort)
    await source(pass, attempt.signal).catch((error) => signal.aborted || onDrop(messageOf(error)))
    signal.removeEventListener("abort", abort)
    abort()
    await pause(waitMs, undefined, { signal }).catch(() => {})
    waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)
  }
}
