import { type EventOf, MINUTE_MS, SECOND_MS, type SessionEvent } from "@lull/core/internal"
import { between, firstAfter, isStart, type Reports, SKEW_MS, subagentOf } from "./reports.ts"

/** An agent may compact its context between the hook for a prompt and the record of it. */
export const MAX_LEAD_MS = 5 * MINUTE_MS

/** Starts that name different turns are one only if nothing could lie between them. */
export const SAME_MOMENT_MS = 2 * SECOND_MS

/** A transcript's turn. If the hooks saw it start, `from` is their time. */
export type Matched = { readonly from: number; readonly isHooked: boolean; readonly continuedAt?: number }

type Start = EventOf<"turn.started">

export const keyOf = ({ turn, id }: Start) => turn ?? id

/** The hooks' report of a transcript's start. `previousAt` is when the turn before it started. */
export function reportedStart(reports: Reports, event: Start, previousAt: number): Start | undefined {
  const around = between(reports, event.at - MAX_LEAD_MS, event.at + MAX_LEAD_MS)
  const distance = (report: SessionEvent) => Math.abs(report.at - event.at)
  const starts = around.filter(isStart).sort((a, b) => distance(a) - distance(b))
  const latest = around.findLast((report) => report.at <= event.at && report.type.startsWith("turn."))
  const isNear = (start: Start) => distance(start) <= (start.turn === undefined ? SKEW_MS : SAME_MOMENT_MS)
  return (
    starts.find((start) => keyOf(start) === keyOf(event) && start.at > previousAt) ??
    starts.find(isNear) ??
    starts.find((start) => start === latest && start.at > previousAt && start.turn === undefined)
  )
}

/** When the hooks next saw a turn start or the session end. */
const limitAfter = (reports: Reports, at: number) =>
  firstAfter(reports, at, (report) => isStart(report) || report.type === "session.ended")?.at ?? Infinity

/** What the hooks reported in the turn of an event. If they missed its start, only up to that event. */
export function reportedIn(reports: Reports, turn: Matched, at: number): Reports {
  const limit = turn.isHooked ? limitAfter(reports, turn.from) : at
  return between(reports, Math.min(turn.from, at - SKEW_MS), Math.max(limit, at + SKEW_MS))
}

/** When to end a turn that the transcript ends at `at`: within the hooks' turn. Null if they ended it. */
export function endTime(
  reports: Reports,
  turn: Matched,
  { at, outcome }: EventOf<"turn.ended">,
): number | null {
  // A prompt that steers a running turn is a start to the hooks, and none to the transcript.
  // So is one from a stop hook, and Esc may follow that at once.
  const isWithin = (start: SessionEvent) =>
    start.type === "turn.started" &&
    (start.at <= at - SKEW_MS || (start.by === "machine" && outcome === "interrupted"))
  const from = between(reports, turn.from, at).findLast(isWithin)?.at ?? turn.from
  const limit = limitAfter(reports, from)
  const own = between(reports, from + 1, turn.isHooked ? limit : Math.min(limit, at + SKEW_MS))
  const end = own.findLast((report) => report.type === "turn.ended" && report.at > (turn.continuedAt ?? 0))
  // Some agents call their stop hook after an error too. The first end is the one that counts.
  if (end?.type === "turn.ended")
    return outcome === "failed" && end.outcome === "done" ? Math.min(at, end.at - 1) : null
  if (!turn.isHooked) return Math.min(at, limit)
  const lastSign = own.findLast(
    (report) => report.at < limit && report.at <= at + SKEW_MS && subagentOf(report) === undefined,
  )
  return Math.min(Math.max(at, (lastSign?.at ?? from) + 1), limit)
}
