import { indexFor, withRow } from "../days/rows.ts"

export type Lines = { readonly you: number; readonly agent: number; readonly unknown: number }

/** The lines added to one project in one day. */
export type Written = Lines & {
  readonly project: string | null
  /** Agents' lines that were found to be 24 hours old on this day, and how many of them are thought to be left. */
  readonly aged: number
  readonly kept: number
}

/** A commit, with the work in its project since the one before. */
export type Commit = Lines & {
  readonly at: number
  readonly project: string | null
  readonly focus: number | null
}

export type Change = { readonly added: number; readonly removed: number }

export const NO_LINES: Lines = { you: 0, agent: 0, unknown: 0 }

/**
 * `more.unknown` is negative when an agent claims lines that the editor saw first. If midnight or a commit
 * has closed the books on them, they stay unknown there and are not counted again here.
 */
export function plus(row: Lines, more: Lines): Lines {
  const unknown = row.unknown + more.unknown
  return {
    you: row.you + more.you,
    agent: row.agent + Math.max(0, more.agent + Math.min(0, unknown)),
    unknown: Math.max(0, unknown),
  }
}

/** More than anyone works on in a day. */
const MAX_PROJECTS = 100

/** Changes the row of `blank`'s project. In a full list, a new project takes the place of the oldest. */
export function withProject<Row extends { readonly project: string | null }>(
  rows: readonly Row[],
  blank: Row,
  change: (row: Row) => Row,
): readonly Row[] {
  const index = indexFor(rows, ({ project }) => project === blank.project)
  const changed = withRow(rows, index, change(rows[index] ?? blank))
  return changed.length > MAX_PROJECTS ? changed.slice(1) : changed
}
