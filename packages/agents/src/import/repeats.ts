import { filingDay, isSessionEvent, type LullEvent, type SessionEvent } from "@lull/core"

/** The events of one UTC day, by id. One that has no id is under its place in the day. */
export type StoredDay = Map<string | number, LullEvent>

export const storedDay = (events: readonly LullEvent[]): StoredDay =>
  new Map(events.map((event, index) => [event.id ?? index, event]))

/** Whether the ledger already tells of what a candidate does. */
const isStored = (day: StoredDay, candidate: SessionEvent) => day.has(candidate.id ?? "")

/**
 * A filter for the events of one transcript, in the order in which they were recorded: it drops what the
 * ledger already has, and notes the rest in `dayOf`'s days.
 */
export function repeatFilter(dayOf: (day: number) => StoredDay) {
  /** A fork that repeats a turn's start goes on with that turn under the session that has it. */
  let adopted: string | null = null
  /** Blocks follow their turn's end, and a fork may lay them otherwise than the first to close the turn did. */
  let wasClosed = false

  return (candidate: SessionEvent): SessionEvent | null => {
    const { type, id = "" } = candidate
    const day = dayOf(filingDay(candidate.at))
    if (type === "turn.started") {
      const start = day.get(id)
      adopted = start && isSessionEvent(start) && start.session !== candidate.session ? start.session : null
    }
    if (type === "turn.ended") {
      const end = day.get(id)
      wasClosed = end?.via === "import"
    }
    const isBlock = type === "turn.blocked" || type === "turn.resumed"
    if (isStored(day, candidate) || (isBlock && wasClosed)) return null
    const event = adopted === null ? candidate : { ...candidate, session: adopted }
    day.set(id, event)
    return event
  }
}
