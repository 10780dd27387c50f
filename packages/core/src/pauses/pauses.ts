import { isRecord } from "../events/check.ts"
import type { Span } from "../time/spans.ts"

/**
 * A line of `exclusions.jsonl`. `cause` is "command", "disabled" or "folder". A resume ends the open
 * pauses of its cause and, for a folder, of that folder.
 */
export type Exclusion = {
  readonly type: "recording.paused" | "recording.resumed"
  readonly at: number
  readonly cause: string
  readonly until?: number
  /** A keyed hash of an excluded folder's path. */
  readonly folder?: string
  /** Stamped by the reader. */
  readonly machine: string
}

/** Time that is not recorded. While a pause has no end, `to` is infinite. */
export type Pause = Span & Pick<Exclusion, "cause" | "folder" | "machine">

export const isExclusion = (value: unknown): value is Exclusion =>
  isRecord(value) &&
  (value.type === "recording.paused" || value.type === "recording.resumed") &&
  typeof value.at === "number" &&
  typeof value.cause === "string" &&
  typeof value.machine === "string" &&
  (value.until === undefined || typeof value.until === "number") &&
  (value.folder === undefined || typeof value.folder === "string")

/** A command pauses every machine that shares the ledger. A setting is one machine's own affair. */
const reaches = (pause: Pause, machine: string | undefined) =>
  pause.cause === "command" || pause.machine === machine

/** The pauses that some exclusions add up to. A new pause takes the place of one that still runs. */
export function pausesOf(exclusions: readonly Exclusion[]): Pause[] {
  const pauses: Pause[] = []
  for (const { type, at, until = Infinity, ...scope } of exclusions.toSorted((a, b) => a.at - b.at)) {
    const { cause, folder, machine } = scope
    const running = pauses.findLastIndex(
      (pause) => pause.cause === cause && pause.folder === folder && reaches(pause, machine) && pause.to > at,
    )
    const pause = pauses[running]
    if (pause) pauses[running] = { ...pause, to: at }
    if (type === "recording.paused")
      pauses.push({ from: at, to: until, cause, machine, ...(folder && { folder }) })
  }
  return pauses
}

/** The pause that keeps a machine from recording anything at a moment, if there is one. */
export const pauseAt = (pauses: readonly Pause[], at: number, machine: string | undefined) =>
  pauses.find((pause) => at >= pause.from && at < pause.to && !pause.folder && reaches(pause, machine))
