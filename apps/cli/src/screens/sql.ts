import type { Cell, Rows } from "@lull/exchange"
import { padEnd, padStart, widthOf } from "../terminal/layout.ts"
import { dim } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"

/** The widths come from this many rows, so that the rest can be printed as it comes. */
const MEASURED_ROWS = 1_000
/** A longer value is printed whole, but does not widen its column. */
const WIDEST = 60

const textOf = (cell: Cell) => printable(String(cell ?? "–"))

export function* sqlScreen({ columns, rows }: Rows): Generator<string> {
  const first: (readonly Cell[])[] = []
  let lineOf: ((row: readonly Cell[]) => string) | undefined

  function* begin() {
    const layout = columns.map((name, at) => {
      const cells = first.map((row) => row[at] ?? null)
      const width = Math.min(WIDEST, Math.max(...[name, ...cells].map((cell) => widthOf(textOf(cell)))))
      return { width, pad: cells.some((cell) => typeof cell === "string") ? padEnd : padStart }
    })
    const line = (row: readonly Cell[]) =>
      layout
        .map(({ width, pad }, at) => pad(textOf(row[at] ?? null), width))
        .join("  ")
        .trimEnd()
    lineOf = (row) => `${line(row)}\n`
    yield `${dim(line(columns))}\n`
    yield* first.map(lineOf)
  }

  for (const row of rows) {
    if (lineOf) yield lineOf(row)
    else if (first.push(row) === MEASURED_ROWS) yield* begin()
  }
  if (!lineOf) yield* begin()
  if (first.length === 0) yield "No rows.\n"
}
