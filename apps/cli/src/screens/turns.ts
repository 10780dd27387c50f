import type { NamedTurn } from "@lull/operations"
import { table, wrap } from "../terminal/layout.ts"
import { columns } from "../terminal/output.ts"
import { dim, green, plain, red, yellow } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"
import { duration, timeOfDay } from "../terminal/words.ts"

const OUTCOME_STYLES = { done: plain, interrupted: yellow, failed: red, unknown: dim }

const blocked = ({ blockedMs, estimatedBlockedMs }: NamedTurn) =>
  blockedMs === 0 ? dim("–") : `${estimatedBlockedMs > 0 ? "~" : ""}${duration(blockedMs)}`

export function turnsScreen(turns: readonly NamedTurn[]): string[] {
  if (turns.length === 0) return wrap("No turns in this period.", columns())
  const lines = table(
    turns,
    [
      { title: "date", cell: ({ date }) => date },
      { title: "time", cell: ({ startedAt, zone }) => timeOfDay(startedAt, zone) },
      { title: "worked", cell: ({ workedMs }) => duration(workedMs), align: "right" },
      { title: "blocked", cell: blocked, align: "right", gives: "way" },
      {
        title: "outcome",
        cell: ({ outcome }) => (outcome ? OUTCOME_STYLES[outcome](outcome) : green("running")),
        gives: "way",
      },
      { title: "agent", cell: ({ agent }) => printable(agent), gives: "way" },
      { title: "project", cell: ({ projectName }) => printable(projectName ?? ""), gives: "width" },
      { title: "session", cell: ({ session }) => dim(printable(session).slice(-8)), gives: "way" },
    ],
    columns(),
  )
  const hasEstimates = turns.some(({ estimatedBlockedMs }) => estimatedBlockedMs > 0)
  return hasEstimates
    ? [...lines, "", ...wrap("~ is estimated from the transcript.", columns()).map(dim)]
    : lines
}
