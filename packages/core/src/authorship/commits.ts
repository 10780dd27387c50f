import type { Daily } from "../days/daily.ts"
import type { FocusMinute } from "../focus/types.ts"
import { NONE } from "../reducer.ts"
import { SECOND_MS } from "../time/units.ts"
import type { Commit, Lines } from "./lines.ts"

/** Each window that has the repository open reports its commits. */
const ECHO_MS = 5 * SECOND_MS

/** The lines added to a project since its last commit. */
export type Uncommitted = Lines & { readonly project: string | null; readonly since: number | null }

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
