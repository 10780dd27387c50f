// The time that an erasure gives back, because it had not come yet.
import { ERASURE_TYPE } from "../erasures/erasures.ts"
import { firstOfEach } from "../report/group.ts"
import { clip, intersect, lengthOf, type Span, subtract } from "../time/spans.ts"
import { MINUTE_MS } from "../time/units.ts"
import { type Clocks, isAhead } from "./clocks.ts"
import { type Exclusions, gapsOf, spansOf } from "./exclusions.ts"
import { type ErasureLine, type Filed, type LiftLine, linesOfType } from "./lines.ts"

/** So many of the longest gaps, and of the last. A step of the clock leaves one or the other. */
const KEPT_GAPS = 4

const holds = ({ from, to }: Span, at: number) => from <= at && at < to

/** The gaps that an erasure's line notes, given the spans in which it finds events. */
export function gapsIn(erasure: Span & { readonly at: number }, found: readonly Span[]): [number, number][] {
  const gaps = subtract([erasure], found).filter((gap) => lengthOf(gap) >= MINUTE_MS)
  const longest = gaps.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, KEPT_GAPS)
  return gaps
    .filter(
      (gap, index) => longest.includes(gap) || index >= gaps.length - KEPT_GAPS || holds(gap, erasure.at),
    )
    .map(({ from, to }) => [from, to])
}

/** The time around now in which a machine's files hold no erased event. To give back more would uncover one. */
export type Room = () => Span

export const lifted = (of: number, { from, to }: Span, now: number): LiftLine => ({
  type: "erasure.lifted",
  at: now,
  of,
  from,
  to,
})

/** What a line covers of the time after it was written, or after now if its own date is ahead. */
function futureOf(line: ErasureLine, lines: readonly Filed[], { machine, now }: Clocks): Span[] {
  // Agents may have worked since the clock was put right, and only their transcripts tell.
  const rightSince = gapsOf(line).find((gap) => holds(gap, now))?.from ?? now
  const from = isAhead(line.at, now) ? rightSince : line.at + 1
  return clip(spansOf(line, machine, lines).covered, { from, to: Infinity })
}

function spansToLift(line: ErasureLine, future: Span[], now: number, room: Room): Span[] {
  // What has expired by a later clock has not by this one, and expires again in its time.
  if (future.length === 0 || line.cause === "retention") return future
  // The gaps hold only what a machine did before it heard of the erasure.
  return intersect(future, isAhead(line.to, now) ? [...gapsOf(line), room()] : gapsOf(line))
}

/** No erasure covers a machine's present, and once the files are swept none covers its future. */
export function liftsOf({ lines, erasures }: Exclusions, clocks: Clocks, room: Room): LiftLine[] {
  const { machine, now } = clocks
  const isOwn = ({ at, ofMachine = machine }: ErasureLine) =>
    ofMachine === machine && erasures.some((each) => each.ofMachine === machine && each.at === at)
  return (
    linesOfType(lines, ERASURE_TYPE)
      .filter((line) => isAhead(line.to, Math.min(line.at, now)) && isOwn(line))
      // A machine that adds its own chats writes a line of the same time, which may be shorter.
      .sort((a, b) => lengthOf(b) - lengthOf(a))
      .filter(firstOfEach(({ at }) => at))
      .flatMap((line) =>
        spansToLift(line, futureOf(line, lines, clocks), now, room).map((span) => lifted(line.at, span, now)),
      )
  )
}
