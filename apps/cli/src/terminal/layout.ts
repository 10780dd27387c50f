import { stripVTControlCharacters } from "node:util"
import stringWidth from "string-width"
import { dim } from "./style.ts"

/** Latin text and lull's own blocks and marks, each one cell wide. Measuring the rest is far slower. */
const NARROW = /^[ -\u02ff\u2013\u2026\u2500-\u259f]*$/

export function widthOf(text: string): number {
  const bare = stripVTControlCharacters(text)
  return NARROW.test(bare) ? bare.length : stringWidth(bare)
}

const gap = (text: string, width: number) => " ".repeat(Math.max(0, width - widthOf(text)))
export const padEnd = (text: string, width: number) => text + gap(text, width)
export const padStart = (text: string, width: number) => gap(text, width) + text

export function shorten(text: string, width: number): string {
  if (widthOf(text) <= width) return text
  const characters = [...stripVTControlCharacters(text)].slice(0, width)
  while (characters.length > 0 && widthOf(characters.join("")) >= width) characters.pop()
  return `${characters.join("")}…`
}

/** Fills lines with items that are never split. */
export function flow(items: readonly string[], width: number, between: string): string[] {
  const lines: string[] = []
  for (const item of items) {
    const joined = `${lines.at(-1)}${between}${item}`
    if (lines.length > 0 && widthOf(joined) <= width) lines[lines.length - 1] = joined
    else lines.push(item)
  }
  return lines
}

export const wrap = (text: string, width: number) => flow(text.split(" "), width, " ")

export const indent = (lines: readonly string[], by = "  ") => lines.map((line) => by + line)

export type Column<Row> = {
  readonly title: string
  readonly cell: (row: Row) => string
  readonly align?: "right"
  /** In a narrow terminal, a column may be left out or cut. The last such goes first. */
  readonly gives?: "way" | "width"
}

const GUTTER = "  "
const NARROWEST_CUT = 10

/** A table's lines, made as they are read. It goes through the rows twice, first for the widths. */
export function* tableLines<Row>(
  rows: Iterable<Row>,
  wanted: readonly Column<Row>[],
  width: number,
): Generator<string> {
  const shown = wanted.map((column) => ({ ...column, width: widthOf(column.title) }))
  for (const row of rows)
    for (const column of shown) column.width = Math.max(column.width, widthOf(column.cell(row)))
  const excess = () =>
    shown.reduce((sum, column) => sum + column.width + GUTTER.length, -GUTTER.length) - width
  const slack = (column: (typeof shown)[number]) =>
    column.gives === "width" ? Math.max(0, column.width - NARROWEST_CUT) : 0
  while (excess() > shown.reduce((sum, column) => sum + slack(column), 0)) {
    const index = shown.findLastIndex(({ gives }) => gives === "way")
    if (index < 0) break
    shown.splice(index, 1)
  }
  for (const column of shown.toReversed()) column.width -= Math.max(0, Math.min(slack(column), excess()))

  function line(textOf: (column: Column<Row>) => string) {
    const cells = shown.map((each) =>
      (each.align ? padStart : padEnd)(shorten(textOf(each), each.width), each.width),
    )
    return shorten(cells.join(GUTTER).trimEnd(), width)
  }
  if (wanted.some(({ title }) => title)) yield line(({ title }) => dim(title))
  for (const row of rows) yield line(({ cell }) => cell(row))
}

export const table = <Row>(rows: readonly Row[], wanted: readonly Column<Row>[], width: number) => [
  ...tableLines(rows, wanted, width),
]

/** A bar whose length shows a share. Anything above zero leaves a mark. */
export const bar = (share: number, width: number) =>
  "▆".repeat(Math.round(share * width)) || (share > 0 ? "▖" : "")
