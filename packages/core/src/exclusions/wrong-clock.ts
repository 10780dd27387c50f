// The lines that undo the harm of a clock that is or was wrong.
import { clip, type Span } from "../time/spans.ts"
import type { Clocks } from "./clocks.ts"
import type { Exclusions } from "./exclusions.ts"
import { lifted, liftsOf, type Room } from "./lifts.ts"
import type { LiftLine, MoveLine } from "./lines.ts"
import { movesOf, pausesDuring, widened } from "./moves.ts"

/** What a machine writes before it records, if a line is dated ahead. */
export const corrections = (exclusions: Exclusions, clocks: Clocks, room: Room): (MoveLine | LiftLine)[] => [
  ...movesOf(exclusions, clocks),
  ...liftsOf(exclusions, clocks, room),
]

/**
 * What a machine writes when it learns that work done after `since` is dated before it, in the spans `misdated`.
 * That work is paused if a pause held, and was not there to be erased.
 */
export function correctionsInHindsight(
  { pauses, erasures }: Pick<Exclusions, "pauses" | "erasures">,
  { since, misdated }: { readonly since: number; readonly misdated: readonly Span[] },
  clocks: Clocks,
): (MoveLine | LiftLine)[] {
  const { machine, now } = clocks
  const held = pausesDuring(pauses, machine, { from: since, to: now })
  // What is dated where all has expired would only expire again.
  const earlier = erasures.filter(
    ({ ofMachine, at, cause }) => ofMachine === machine && at <= since && cause !== "retention",
  )
  return misdated.flatMap((span) => [
    ...held.map((pause) => widened(pause, span, clocks)),
    ...clip(earlier, span).map((erasure) => lifted(erasure.at, erasure, now)),
  ])
}
