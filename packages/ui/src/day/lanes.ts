import type { DayData } from "@lull/client/plain"
import { groupBy, HOUR_MS, MINUTE_MS, type Span, timeOfDayMs, union } from "@lull/core/internal"

export type Mark = Span & {
  readonly kind: "work" | "blocked" | "sitting" | "lull" | "break"
  readonly words: string
  readonly row: number
}

export type Lane = { readonly name: string; readonly rows: number; readonly marks: readonly Mark[] }

const MIN_HOURS = 2
const byTime = (a: Span, b: Span) => a.from - b.from

/** Turns that run side by side each get a row. */
function laneOfAgent(name: string, turns: DayData["turns"]): Lane {
  const rowEnds: number[] = []
  const spanned = turns.flatMap((turn) => {
    const spans = union([...turn.work, ...turn.blocks])
    return spans[0] ? [{ ...turn, from: spans[0].from, to: spans.at(-1)?.to ?? 0 }] : []
  })
  const marks = spanned.sort(byTime).flatMap(({ work, blocks, projectName, from, to }): Mark[] => {
    const free = rowEnds.findIndex((end) => end <= from)
    const row = free < 0 ? rowEnds.length : free
    rowEnds[row] = to
    const who = projectName ? `${name} in ${projectName}` : name
    return [
      ...work.map((span): Mark => ({ ...span, row, kind: "work", words: `${who} worked` })),
      ...blocks.map(({ from, to, on, estimated }): Mark => {
        const words = `${who} waited ${on === "question" ? "for an answer" : "for permission"}${estimated ? " (estimated)" : ""}`
        return { from, to, row, kind: "blocked", words }
      }),
    ]
  })
  return { name, rows: Math.max(1, rowEnds.length), marks: marks.sort(byTime) }
}

export function lanesOf({ turns, desk, lulls, breaks }: DayData): Lane[] {
  const yours: Mark[] = [
    ...union(desk).map((span): Mark => ({ ...span, row: 0, kind: "sitting", words: "You sat" })),
    ...lulls.map(
      ({ from, to }): Mark => ({ from, to, row: 1, kind: "lull", words: "A lull: you could have stood up" }),
    ),
    ...breaks.map(
      ({ from, to, category }): Mark => ({
        from,
        to,
        row: 0,
        kind: "break",
        words: `You took a break${category ? ` (${category})` : ""}`,
      }),
    ),
  ]
  const agents = [...groupBy(turns, ({ agent }) => agent)].map(([name, own]) => laneOfAgent(name, own))
  return [...agents, { name: "You", rows: 2, marks: yours.sort(byTime) }].filter(
    ({ marks }) => marks.length > 0,
  )
}

/** The whole local hours in which anything happened. An agent that waits all night does not widen them. */
export function hoursOf(lanes: readonly Lane[], eeg: DayData["eeg"], zone: string): Span {
  const marks = lanes.flatMap((lane) => lane.marks)
  const active = [
    ...marks.filter(({ kind }) => kind !== "blocked"),
    ...eeg.map(({ at }) => ({ from: at, to: at + MINUTE_MS })),
  ]
  const spans = union(active.length > 0 ? active : marks)
  const [first, last] = [spans[0]?.from ?? 0, spans.at(-1)?.to ?? 0]
  const from = first - (timeOfDayMs(first, zone) % HOUR_MS)
  return { from, to: from + Math.max(MIN_HOURS, Math.ceil((last - from) / HOUR_MS)) * HOUR_MS }
}
