import type { EventOf, Input } from "../events/event.ts"
import type { Action } from "../events/vocabulary.ts"
import { MINUTE_MS } from "../time/units.ts"
import { isSameSession } from "../turns/turn.ts"

/** A run that has not grown for this long is over. */
const LASTS_MS = 10 * MINUTE_MS
const MAX_RUNS = 16
const TOOLS: ReadonlySet<Action> = new Set(["shell", "mcp", "read", "edit", "tool"])

/** A run of failing tools or of interrupted turns in one session. */
export type Setback = {
  readonly agent: string
  readonly session: string
  readonly kind: "failures" | "interruptions"
  readonly count: number
  readonly at: number
}

type Cause = EventOf<"agent.acted" | "turn.ended" | "session.ended">

export const stillRunning = (runs: readonly Setback[], now: number) =>
  runs.every(({ at }) => now - at < LASTS_MS) ? runs : runs.filter(({ at }) => now - at < LASTS_MS)

function grown(runs: readonly Setback[], event: Cause, kind: Setback["kind"]): readonly Setback[] {
  const { agent, session, at } = event
  const run = stillRunning(runs, at).find((each) => each.kind === kind && isSameSession(each, event))
  const others = runs.filter((each) => each.kind !== kind || !isSameSession(each, event)).slice(1 - MAX_RUNS)
  return [...others, { agent, session, kind, count: (run?.count ?? 0) + 1, at }]
}

function ended(runs: readonly Setback[], event: Cause, kind?: Setback["kind"]): readonly Setback[] {
  const isOver = (run: Setback) => run.kind === (kind ?? run.kind) && isSameSession(run, event)
  return runs.some(isOver) ? runs.filter((run) => !isOver(run)) : runs
}

export function setbacksAfter(runs: readonly Setback[], event: Input): readonly Setback[] {
  switch (event.type) {
    case "agent.acted":
      if (event.action === "tool-failure") return grown(runs, event, "failures")
      return runs.length > 0 && TOOLS.has(event.action) ? ended(runs, event, "failures") : runs
    case "turn.ended":
      if (event.outcome === "interrupted") return grown(runs, event, "interruptions")
      return event.outcome === "done" ? ended(runs, event) : runs
    case "session.ended":
      return ended(runs, event)
    default:
      return runs
  }
}
