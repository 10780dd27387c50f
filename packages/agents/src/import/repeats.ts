import {
  type EventOf,
  filingDay,
  inOrder,
  isSessionEvent,
  type LullEvent,
  type SessionEvent,
  type TranscriptEvent,
} from "@lull/core/internal"
import type { Recorded } from "../history/source.ts"
import { AT_THE_TOP, type Progress, reconcile } from "../reconcile/reconcile.ts"
import { type Reports, withTyping } from "../reconcile/reports.ts"
import { MAX_LEAD_MS } from "../reconcile/turns.ts"

/** What the ledger has for one UTC day. Imported steps, which are most of it, are only known by their ids. */
export type StoredDay = {
  readonly ids: Set<string | undefined>
  /** The events that can bear the id of a turn's start or end. */
  readonly turnEdges: Map<string | undefined, SessionEvent>
  /** What hooks reported, by session. */
  readonly reports: Map<string, SessionEvent[]>
}

/** The days that are at hand, by their number. */
export type StoredDays = ReadonlyMap<number, StoredDay>

function note(day: StoredDay, event: LullEvent) {
  day.ids.add(event.id)
  if (event.type === "turn.started" || event.type === "turn.ended" || event.type === "agent.seen") {
    day.turnEdges.set(event.id, event)
  }
}

export function storedDay(events: readonly LullEvent[]): StoredDay {
  const day: StoredDay = { ids: new Set(), turnEdges: new Map(), reports: new Map() }
  for (const event of events) {
    note(day, event)
    if (!isSessionEvent(event) || event.via === "import") continue
    const reports = day.reports.get(event.session)
    if (reports) reports.push(event)
    else day.reports.set(event.session, [event])
  }
  return day
}

/** The days under which a hook may have filed what a transcript puts at this time. */
export const dayBefore = (at: number) => filingDay(at - MAX_LEAD_MS)
export const dayAfter = (at: number) => filingDay(at + MAX_LEAD_MS)

function isStored(days: StoredDays, { at, id }: TranscriptEvent) {
  const [before, after] = [dayBefore(at), dayAfter(at)]
  return days.get(before)?.ids.has(id) || (after !== before && days.get(after)?.ids.has(id))
}

const storedEdge = (days: StoredDays, { at, id }: TranscriptEvent) =>
  days.get(dayBefore(at))?.turnEdges.get(id) ?? days.get(dayAfter(at))?.turnEdges.get(id)

const reportsOf = (days: StoredDays, { agent, session }: TranscriptEvent): Reports =>
  withTyping(
    inOrder([...days.values()].flatMap((day) => day.reports.get(session) ?? []))
      .filter(isSessionEvent)
      .filter((report) => report.agent === agent),
  )

/** The first version of Claude Code's reader gave a start the id that is now its `turn`. */
function storedStart(days: StoredDays, start: EventOf<"turn.started">) {
  const byTurn = start.turn === undefined ? undefined : storedEdge(days, { ...start, id: start.turn })
  return storedEdge(days, start) ?? (byTurn?.at === start.at ? byTurn : undefined)
}

/**
 * A filter for the events of one transcript, in the order in which they were recorded: it drops what the
 * ledger already has, from an import or from hooks, and notes the rest in `days`.
 */
export function repeatFilter(days: StoredDays) {
  /** A fork that repeats a turn's start goes on with that turn under the session that has it. */
  let adopted: string | undefined
  /** One file may tell of several chats in turns, so an event of another is not taken for this turn's. */
  let isFork = false
  /** Blocks follow their turn's end, and a fork may lay them otherwise than the first to close the turn did. */
  let wasClosed = false
  let progress: Progress = AT_THE_TOP

  function unreported(event: Recorded, reports: Reports) {
    if (event.type === "tokens.used") return event
    if (reports.length === 0 && !event.type.startsWith("turn.")) return event
    const reconciled = reconcile(reports, progress, event)
    progress = reconciled
    return reconciled.event
  }

  return (candidates: readonly Recorded[]): TranscriptEvent[] => {
    const reportsBySession = new Map<string, Reports>()
    const fresh: TranscriptEvent[] = []
    for (const candidate of candidates) {
      const { type } = candidate
      if (candidate.type === "turn.started") {
        adopted = storedStart(days, candidate)?.session
        isFork = adopted !== candidate.session
        wasClosed = false
      }
      if (type === "turn.ended")
        wasClosed = adopted !== candidate.session && storedEdge(days, candidate)?.via === "import"
      const owned = adopted && isFork ? { ...candidate, session: adopted } : candidate
      let reports = reportsBySession.get(owned.session)
      if (!reports) {
        reports = reportsOf(days, owned)
        reportsBySession.set(owned.session, reports)
      }
      const event = unreported(owned, reports)
      const isBlock = type === "turn.blocked" || type === "turn.resumed"
      if (!event || isStored(days, event) || (isBlock && wasClosed)) continue
      const day = days.get(filingDay(event.at))
      if (day) note(day, event)
      fresh.push(event)
    }
    return fresh
  }
}
