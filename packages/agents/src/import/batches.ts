import { DAY_MS, filingDay, groupBy, isErased, type LullEvent, utcDate } from "@lull/core/internal"
import { appendEvents, dayFiles, readEvents, readExclusions } from "@lull/ledger/internal"
import type { Recorded } from "../history/source.ts"
import { overlapFilter } from "./overlaps.ts"
import { dayAfter, dayBefore, repeatFilter, type StoredDay, storedDay } from "./repeats.ts"
import type { Replacement } from "./replace.ts"

/** Few enough to bound memory, and enough that a day's file is seldom opened twice. */
const BATCH_EVENTS = 4_000
/** Transcripts come oldest first, so the days that were used longest ago are seldom needed again. */
const REMEMBERED_EVENTS = 50_000

/** Appends events to the ledger in batches, each event only once. */
export function batchWriter(home: string, replacement?: Replacement) {
  /** The day used last comes last. */
  const days = new Map<number, StoredDay>()
  let batch: LullEvent[] = []
  let sinceFlush = 0

  /** What all machines have written for one UTC day. */
  function eventsOf(day: number): LullEvent[] {
    const wanted = utcDate(day * DAY_MS)
    const files = dayFiles(home, (date) => date === wanted)
    if (files.length === 0) return []
    const { erasures } = readExclusions(home)
    const events = replacement ? replacement.keptIn(files) : readEvents(files).events
    return events.filter((event) => !isErased(erasures, event))
  }

  function flush() {
    appendEvents(home, batch)
    ;[batch, sinceFlush] = [[], 0]
  }

  function forgetAllBut(needed: ReadonlySet<number>) {
    let kept = 0
    for (const [day, stored] of [...days].reverse()) {
      kept += stored.ids.size
      if (kept > REMEMBERED_EVENTS && !needed.has(day)) days.delete(day)
    }
  }

  /** A writer for one chat. It gives back the events that were new. */
  function forChat(mayOverlap = false) {
    const [admit, isOwn] = [repeatFilter(days), overlapFilter(days)]
    return (candidates: readonly Recorded[]) => {
      const needed = daysOf(candidates)
      for (const day of needed) {
        const stored = days.get(day) ?? storedDay(eventsOf(day))
        days.delete(day)
        days.set(day, stored)
      }
      const admitted = admit(mayOverlap ? candidates.filter(isOwn) : candidates)
      const fresh = replacement ? admitted.filter(replacement.isNews) : admitted
      for (const event of fresh) batch.push(event)
      sinceFlush += candidates.length
      if (sinceFlush >= BATCH_EVENTS) {
        flush()
        // Only now: a day that is read again must hold all that was admitted to it.
        forgetAllBut(needed)
      }
      return fresh
    }
  }

  /** Stores those of some events, which stand for what was left out, that the ledger does not have yet. */
  function addUnknown(events: readonly LullEvent[]) {
    for (const [day, ofDay] of groupBy(events, ({ at }) => filingDay(at))) {
      const stored = new Set(eventsOf(day).map(({ id }) => id))
      appendEvents(
        home,
        ofDay.filter(({ id }) => !stored.has(id)),
      )
    }
  }

  return { forChat, addUnknown, flush }
}

function daysOf(events: readonly Recorded[]): Set<number> {
  const days = new Set<number>()
  for (const { at } of events) days.add(dayBefore(at)).add(dayAfter(at))
  return days
}
