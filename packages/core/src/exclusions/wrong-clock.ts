// A line that is dated ahead shows that a clock is or was wrong. These are the lines that undo the harm.
import { ERASURE_TYPE } from "../erasures/erasures.ts"
import { type Pause, pauseId } from "../pauses/pauses.ts"
import { firstOfEach } from "../report/group.ts"
import { clip, lengthOf, overlaps, type Span, subtract } from "../time/spans.ts"
import { MINUTE_MS, SECOND_MS } from "../time/units.ts"
import { type Exclusions, gapsOf, spansOf } from "./exclusions.ts"
import {
  type ErasureLine,
  type Filed,
  type LiftLine,
  linesOfType,
  type MoveLine,
  type PauseLine,
} from "./lines.ts"

/** A hook reads the clock a moment before it reads the lines, and no two machines' clocks quite agree. */
const LEEWAY_MS = 5 * SECOND_MS
/** So many of the longest gaps, and of the last. A step of the clock leaves one or the other. */
const KEPT_GAPS = 4

export const isAhead = (at: number, now: number) => at > now + LEEWAY_MS

export type Clocks = { readonly machine: string; readonly now: number; readonly uptimeMs: number }

/** The gaps that an erasure's line notes, given the spans in which it finds events. */
export function gapsIn(erasure: Span, found: readonly Span[]): [number, number][] {
  const gaps = subtract([erasure], found).filter((gap) => lengthOf(gap) >= MINUTE_MS)
  const longest = gaps.toSorted((a, b) => lengthOf(b) - lengthOf(a)).slice(0, KEPT_GAPS)
  return gaps
    .filter((gap, index) => longest.includes(gap) || index >= gaps.length - KEPT_GAPS)
    .map(({ from, to }) => [from, to])
}

type Written = Filed<{ readonly at: number; readonly uptimeMs?: number | undefined }>

/** When a line was written by today's clock, at the latest. If the machine has restarted since, that is its start. */
function redated(line: Written | undefined, { machine, now, uptimeMs }: Clocks): number {
  if (line?.machine !== machine || line.uptimeMs === undefined) return now
  return now - (line.uptimeMs <= uptimeMs ? uptimeMs - line.uptimeMs : uptimeMs)
}

type Placing = Pick<MoveLine, "from" | "to" | "stamped">

const ending = (to: number) => (to === Infinity ? {} : { to })

/** A pause that ends ahead, though it was resumed. */
function cutShort({ from, to }: Pause, resume: Written | undefined, clocks: Clocks): Placing {
  const endedAt = redated(resume, clocks)
  return { from: Math.min(from, endedAt), to: endedAt, stamped: [from, to] }
}

/** A pause that begins ahead, though it has begun. */
function broughtForward({ from, to }: Pause, written: Written | undefined, clocks: Clocks): Placing {
  const shiftMs = Math.max((written?.at ?? from) - redated(written, clocks), from - clocks.now)
  return {
    from: from - shiftMs,
    ...ending(to - shiftMs),
    stamped: [from, Math.min(to, clocks.now + shiftMs)],
  }
}

/** If the clock has jumped forward to a pause's own date since it was moved, it was the move that was wrong. */
function putBack(
  { from, to }: Pause,
  begin: PauseLine,
  move: Filed<MoveLine>,
  clocks: Clocks,
): Placing | undefined {
  const passedMs = clocks.uptimeMs - (move.uptimeMs ?? Infinity)
  const hasJumped = passedMs >= 0 && isAhead(clocks.now, move.at + passedMs)
  if (!hasJumped || from >= begin.at || begin.at > clocks.now) return undefined
  return {
    from: begin.at,
    ...ending(begin.until ?? Infinity),
    stamped: [from, Math.min(to, move.at + passedMs)],
  }
}

function movesOf({ lines, pauses }: Exclusions, clocks: Clocks): MoveLine[] {
  const { machine, now, uptimeMs } = clocks
  const moves = linesOfType(lines, "pause.moved").filter((move) => move.machine === machine)

  function placingOf(pause: Pause): Placing | undefined {
    const { id, from, to, folder } = pause
    const move = moves.findLast(({ of }) => of === id)
    if (to <= from || (folder && to === Infinity) || !(move || isAhead(to, now))) return undefined
    const resume = linesOfType(lines, "recording.resumed").find(({ at, of }) => at === to || of === id)
    if (resume || folder) return isAhead(to, now) ? cutShort(pause, resume, clocks) : undefined
    const begin = linesOfType(lines, "recording.paused").find((each) => pauseId(each) === id)
    if (isAhead(from, now)) return broughtForward(pause, move ?? begin, clocks)
    return move && begin && putBack(pause, begin, move, clocks)
  }

  return pauses.flatMap((pause) => {
    const placing = pause.machine === machine && placingOf(pause)
    return placing ? [{ type: "pause.moved", at: now, uptimeMs, of: pause.id, ...placing }] : []
  })
}

/** Until the sweep, what is erased is still in the files, and time that is given back would uncover it. */
export type SweepStage = "not swept" | "about to sweep" | "swept"

function liftOf(
  line: Filed<ErasureLine>,
  lines: readonly Filed[],
  { machine, now }: Clocks,
  stage: SweepStage,
) {
  const isSwept = stage === "swept"
  const ahead = spansOf(line, machine, lines).covered.filter(({ to }) => isAhead(to, now))
  if (!ahead.some(({ from }) => isSwept || from <= now)) return []
  const gap = gapsOf(line).find(({ from, to }) => from <= now && now < to)
  // A clock that went back can stand among the erased events. Then only what is to be recorded now needs room.
  // What has expired by a later clock has not by this one, and expires again in its time.
  const isAmongEvents = line.cause !== "retention" && line.gaps !== undefined && !gap && !isSwept
  // Since its own erasure, a machine has made that room for each thing that it recorded.
  if (isAmongEvents && stage === "about to sweep" && line.machine === machine) return []
  // Agents may have worked since the clock was put right, and only their transcripts tell.
  const from = now > line.at ? line.at + 1 : (gap?.from ?? now)
  const roomMs = stage === "about to sweep" ? 0 : LEEWAY_MS
  const to = isAmongEvents ? now + roomMs : gap && !isSwept ? gap.to : line.to
  return from < to ? [{ type: "erasure.lifted", at: now, of: line.at, from, to } satisfies LiftLine] : []
}

/**
 * What a machine writes before it records: a pause that is dated ahead holds from now on, one that was resumed
 * is over, and no erasure covers the present. Once its files are swept, none covers its future either.
 */
export function corrections(
  exclusions: Exclusions,
  clocks: Clocks,
  stage: SweepStage = "not swept",
): (MoveLine | LiftLine)[] {
  const { lines, erasures } = exclusions
  const isOwn = (line: ErasureLine) =>
    isAhead(line.to, clocks.now) &&
    erasures.some(({ ofMachine, at }) => ofMachine === clocks.machine && at === line.at)
  // One command writes a line for each machine, all with one time. Those that are added later may be shorter.
  const ahead = linesOfType(lines, ERASURE_TYPE)
    .filter(isOwn)
    .sort((a, b) => lengthOf(b) - lengthOf(a))
    .filter(firstOfEach(({ at }) => at))
  return [...movesOf(exclusions, clocks), ...ahead.flatMap((line) => liftOf(line, lines, clocks, stage))]
}

/**
 * What a machine writes when it learns that its clock showed `shown`, at some moment after `since`, and has been put right.
 * What was done meanwhile may be dated there: it is paused if a pause held, and was not there to be erased.
 */
export function correctionsInHindsight(
  { pauses, erasures }: Pick<Exclusions, "pauses" | "erasures">,
  { since, shown }: { readonly since: number; readonly shown: number },
  { machine, now, uptimeMs }: Clocks,
): (MoveLine | LiftLine)[] {
  const misdated = { from: shown - (now - since), to: Math.min(shown + LEEWAY_MS, since) }
  const stamped = [misdated.from, misdated.to] as const
  const held = pauses.filter(
    (pause) => pause.machine === machine && !pause.folder && overlaps(pause, { from: since, to: now }),
  )
  const earlier = erasures.filter(({ ofMachine, at }) => ofMachine === machine && at <= since)
  return [
    ...held.map(
      ({ id, from, to }): MoveLine => ({
        type: "pause.moved",
        at: now,
        uptimeMs,
        of: id,
        from,
        ...ending(to),
        stamped,
      }),
    ),
    ...clip(earlier, misdated).map(
      ({ at, from, to }): LiftLine => ({ type: "erasure.lifted", at: now, of: at, from, to }),
    ),
  ]
}
