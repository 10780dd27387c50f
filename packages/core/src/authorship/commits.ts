import type { Daily } from "../days/daily.ts"
import { indexFor } from "../days/rows.ts"
import type { FocusMinute } from "../focus/types.ts"
import { NONE } from "../reducer.ts"
import { SECOND_MS } from "../time/units.ts"
import { type Commit, type Lines, NO_LINES, plus } from "./lines.ts"

/** Each window that has the repository open reports its commits. */
const ECHO_MS = 5 * SECOND_MS

/** The lines added to a project since its last commit. */
export type Uncommitted = Lines & { readonly project: string | null; readonly since: number | null }

/** The part of those lines that is in one file. */
export type InFile = Lines & {
  readonly file: string
  readonly project: string | null
  /** The commit that is about to be told of holds it. */
  readonly isTaken: boolean
}

/** The file that has been left alone longest gives way, since many are never committed. */
const MAX_FILES = 256

export function withLines(files: readonly InFile[], file: string, project: string | null, lines: Lines) {
  const index = indexFor(files, (row) => row.file === file)
  const { you, agent, unknown } = plus(files[index] ?? NO_LINES, lines)
  // One copy and no more, since each edit comes this way.
  const rows = files.slice()
  if (index < rows.length) rows.splice(index, 1)
  else if (rows.length === MAX_FILES) rows.shift()
  rows.push({ file, project, you, agent, unknown, isTaken: false })
  return rows
}

export const withTaken = (files: readonly InFile[], file: string) =>
  files.map((row) => (row.file === file ? { ...row, isTaken: true } : row))

export const linesIn = (files: readonly InFile[]): Lines => files.reduce<Lines>(plus, NO_LINES)

export const nothingSince = (since: number | null, project: string | null): Uncommitted => ({
  project,
  since,
  you: 0,
  agent: 0,
  unknown: 0,
})

export const isEcho = ({ since }: Uncommitted, at: number) => since !== null && at - since < ECHO_MS

function meanFocus({ before, latest }: Daily<FocusMinute>, { project, since }: Uncommitted): number | null {
  const scores = [...(before?.rows ?? NONE), ...(latest?.rows ?? NONE)]
    .filter((minute) => minute.project === project && minute.at >= (since ?? 0))
    .map(({ focus }) => focus)
  return scores.length > 0 ? Math.round(scores.reduce((sum, focus) => sum + focus) / scores.length) : null
}

export function commitOf(work: Uncommitted, at: number, minutes: Daily<FocusMinute>): Commit {
  const { project, you, agent, unknown } = work
  return { at, project, you, agent, unknown, focus: meanFocus(minutes, work) }
}
