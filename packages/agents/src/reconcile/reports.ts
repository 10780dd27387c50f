import { type LullEvent, SECOND_MS, type SessionEvent } from "@lull/core/internal"

/** How far apart a hook and a transcript may put the same moment, on a busy machine. */
export const SKEW_MS = 10 * SECOND_MS

/** What the hooks of one session reported, in order of time. */
export type Reports = readonly SessionEvent[]

function firstFrom(reports: Reports, at: number): number {
  let [low, high] = [0, reports.length]
  while (low < high) {
    const middle = (low + high) >>> 1
    if ((reports[middle]?.at ?? at) < at) low = middle + 1
    else high = middle
  }
  return low
}

/** Both ends are included. */
export const between = (reports: Reports, from: number, to: number): Reports =>
  reports.slice(firstFrom(reports, from), firstFrom(reports, to + 1))

export function firstAfter(reports: Reports, at: number, test: (report: SessionEvent) => boolean) {
  for (let index = firstFrom(reports, at + 1); index < reports.length; index++) {
    const report = reports[index]
    if (report && test(report)) return report
  }
  return undefined
}

export const isStart = ({ type }: LullEvent) => type === "turn.started"

export const subagentOf = (event: SessionEvent) => ("subagent" in event ? event.subagent : undefined)
