import { filingDay, type LullEvent, type SessionEvent } from "@lull/core"

/** What the ledger has for one UTC day. The steps, which are most of it, are only known by their ids. */
export type StoredDay = {
  readonly ids: Set<string | undefined>
  readonly turnEdges: Map<string | undefined, SessionEvent>
}

function note(day: StoredDay, event: LullEvent) {
  day.ids.add(event.id)
  if (event.type === "turn.started" || event.type === "turn.ended") day.turnEdges.set(event.id, event)
}

export function storedDay(events: readonly LullEvent[]): StoredDay {
  const day: StoredDay = { ids: new Set(), turnEdges: new Map() }
  for (const event of events) note(day, event)
  return day
}

/** Whether the ledger already tells of what a candidate does. */
const isStored = (day: StoredDay, candidate: SessionEvent) => day.ids.has(candidate.id)

/**
 * A filter for the events of one transcript, in the order in which they were recorded: it drops what the
 * ledger already has, and notes the rest in `dayOf`'s days.
 */
export function repeatFilter(dayOf: (day: number) => StoredDay) {
  /** A fork that repeats a turn's start goes on with that turn under the session that has it. */
  let adopted: string | undefined
  /** Blocks follow their turn's end, and a fork may lay them otherwise than the first to close the turn did. */
  let wasClosed = false

  return (candidate: SessionEvent): SessionEvent | null => {
    const { type, id } = candidate
    const day = dayOf(filingDay(candidate.at))
    if (type === "turn.started") adopted = day.turnEdges.get(id)?.session
    if (type === "turn.ended") wasClosed = day.turnEdges.get(id)?.via === "import"
    const isBlock = type === "turn.blocked" || type === "turn.resumed"
    if (isStored(day, candidate) || (isBlock && wasClosed)) return null
    const event = adopted === undefined ? candidate : { ...candidate, session: adopted }
    note(day, event)
    return event
  }
}
