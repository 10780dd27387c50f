import type { SessionEvent } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import * as Effect from "effect/Effect"
import { dayAfter, dayBefore, repeatFilter, type StoredDay, storedDay } from "./repeats.ts"

/** Few enough to bound memory, and enough that a day's file is seldom opened twice. */
const BATCH_EVENTS = 4_000
/** Transcripts come oldest first, so the days that were used longest ago are seldom needed again. */
const REMEMBERED_EVENTS = 50_000

/** Appends events to the ledger in batches, each event only once. */
export const batchWriter = Effect.map(Ledger, (ledger) => {
  /** The day used last comes last. */
  const days = new Map<number, StoredDay>()
  let batch: SessionEvent[] = []
  let sinceFlush = 0

  const flush = Effect.suspend(() => {
    const events = batch
    batch = []
    sinceFlush = 0
    return events.length > 0 ? ledger.append(events) : Effect.void
  })

  function forgetAllBut(needed: ReadonlySet<number>) {
    let kept = 0
    for (const [day, stored] of [...days].reverse()) {
      kept += stored.ids.size
      if (kept > REMEMBERED_EVENTS && !needed.has(day)) days.delete(day)
    }
  }

  /** A writer for one transcript. It gives back the events that were new. */
  function forTranscript() {
    const admit = repeatFilter(days)
    return (candidates: readonly SessionEvent[]) =>
      Effect.gen(function* () {
        const needed = daysOf(candidates)
        for (const day of needed) {
          const stored = days.get(day) ?? storedDay(yield* ledger.eventsOfDay(day))
          days.delete(day)
          days.set(day, stored)
        }
        const fresh = admit(candidates)
        batch = batch.concat(fresh)
        sinceFlush += candidates.length
        if (sinceFlush >= BATCH_EVENTS) {
          yield* flush
          // Only now: a day that is read again must hold all that was admitted to it.
          forgetAllBut(needed)
        }
        return fresh
      })
  }

  return { forTranscript, flush }
})

function daysOf(events: readonly SessionEvent[]): Set<number> {
  const days = new Set<number>()
  for (const { at } of events) days.add(dayBefore(at)).add(dayAfter(at))
  return days
}
