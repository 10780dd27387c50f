import { gather, groupBy } from "../report/group.ts"
import { DAY_MS } from "../time/units.ts"
import type { EventType, LullEvent } from "./event.ts"

/** Within one millisecond: what belongs to a turn or a stretch, then its end, then the next start. */
const TIE_ORDER: readonly EventType[] = [
  "zone.changed",
  "surface.detached",
  "surface.attached",
  "hold.started",
  "hold.ended",
  "break.finished",
  "session.started",
  "turn.resumed",
  "agent.acted",
  "agent.planned",
  "agent.seen",
  "subagent.ended",
  "continue.aborted",
  "turn.ended",
  "turn.continued",
  "agent.busied",
  "agent.idled",
  "continue.sent",
  "turn.started",
  "turn.prompted",
  "subagent.started",
  "turn.blocked",
  "session.ended",
  "chat.visited",
  "chat.dismissed",
  "user.acted",
  "editor.typed",
  "editor.saved",
  "command.started",
  "command.ended",
  "user.left",
  "recording.paused",
  "strict.switched",
  "lock.started",
  "walk.started",
  "lock.ended",
  "break.offered",
  "notice.shown",
  "notice.pushed",
  "notice.failed",
  "break.snoozed",
  "break.skipped",
  "break.restored",
  "break.started",
]
const RANKS = new Map(TIE_ORDER.map((type, rank) => [type, rank]))
const rankOf = (event: LullEvent) => RANKS.get(event.type) ?? RANKS.size

/** The order in which events are folded, whatever order they were written in. */
export function compareEvents(a: LullEvent, b: LullEvent): number {
  const order = a.at - b.at || rankOf(a) - rankOf(b)
  if (order !== 0) return order
  const [textA, textB] = [JSON.stringify(a), JSON.stringify(b)]
  return textA < textB ? -1 : textA > textB ? 1 : 0
}

/** The number of the UTC day that an event is filed under. */
export const filingDay = (at: number) => Math.floor(at / DAY_MS)

function withoutRepeats(day: readonly LullEvent[]): LullEvent[] {
  const seen = new Set<string>()
  return day.filter(({ id }) => id === undefined || seen.size < seen.add(id).size)
}

/** Events as reducers must get them, a UTC day at a time: in order, and each only once. */
export function* inOrderByDay(events: readonly LullEvent[]): Generator<LullEvent[]> {
  const days = groupBy(events, ({ at }) => filingDay(at))
  for (const [, day] of [...days].sort(([a], [b]) => a - b)) yield withoutRepeats(day.sort(compareEvents))
}

export const inOrder = (events: readonly LullEvent[]): LullEvent[] =>
  gather([...inOrderByDay(events)], (day) => day)
