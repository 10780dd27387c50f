import { SECOND_MS } from "@lull/core/internal"
import type { Sighting } from "./sighting.ts"

export const BATCH_MS = 2 * SECOND_MS
/** A build can touch thousands of files. So many sightings go out without waiting. */
const MAX_PENDING = 500

export type Clock = {
  readonly now: () => number
  /** Calls back once, unless the function that it returns is called first. */
  readonly after: (ms: number, callback: () => void) => () => void
}

export type Batcher = ReturnType<typeof batcher>

/** Holds sightings for up to 2 s. Its timer runs only while it holds some. */
export function batcher(clock: Clock, write: (batch: readonly Sighting[]) => void) {
  const pending = new Map<string | symbol, Sighting>()
  let cancel: (() => void) | undefined

  function flush() {
    cancel?.()
    cancel = undefined
    const batch = [...pending.values()].sort((a, b) => a.at - b.at)
    pending.clear()
    if (batch.length > 0) write(batch)
  }

  /** A sighting takes the place of the one that is pending under its key. */
  function put(sighting: Sighting, key: string | symbol = Symbol()) {
    pending.set(key, sighting)
    if (pending.size >= MAX_PENDING) flush()
    else cancel ??= clock.after(BATCH_MS, flush)
  }

  return {
    flush,
    put,
    /** What is pending under a key, to add to. */
    pending: (key: string) => pending.get(key),
    /** Sends these at once, with all that is pending. */
    send(...sightings: Sighting[]) {
      for (const sighting of sightings) pending.set(Symbol(), sighting)
      flush()
    },
  }
}
