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

export function table<Row>(rows: readonly Row[], wanted: readonly Column<Row>[], width: number): string[] {
  const shown = wanted.map((column) => {
    const cells = [dim(column.title), ...rows.map(column.cell)]
    return { ...column, cells, width: cells.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0) }
  })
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

  const line = (row: number) =>
    shown
      .map(({ cells, width, align }) => (align ? padStart : padEnd)(shorten(cells[row] ?? "", width), width))
      .join(GUTTER)
  const lines = Array.from({ length: rows.length + 1 }, (_, row) => shorten(line(row).trimEnd(), width))
  return wanted.some(({ title }) => title) ? lines : lines.slice(1)
}

/** A bar whose length shows a share. Anything above zero leaves a mark. */
export const bar = (share: number, width: number) =>
  "▆".repeat(Math.round(share * width)) || (share > 0 ? "▖" : "")
