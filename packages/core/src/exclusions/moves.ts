// Where a pause lies that a wrong clock has dated.
import { type Pause, pauseId } from "../pauses/pauses.ts"
import { overlaps, type Span } from "../time/spans.ts"
import { type Clocks, isAhead } from "./clocks.ts"
import type { Exclusions } from "./exclusions.ts"
import { type Filed, linesOfType, type MoveLine, type PauseLine } from "./lines.ts"

type Written = Filed<{ readonly at: number; readonly uptimeMs?: number | undefined }>

/** When a line was written by today's clock, at the latest. If the machine has restarted since, that is its start. */
function redated(line: Written | undefined, { machine, now, uptimeMs }: Clocks): number {
  if (line?.machine !== machine || line.uptimeMs === undefined) return now
  return now - (line.uptimeMs <= uptimeMs ? uptimeMs - line.uptimeMs : uptimeMs)
}

type Placing = Pick<MoveLine, "from" | "to" | "stamped">

const ending = (to: number) => (to === Infinity ? {} : { to })

/** A pause that ends ahead, though it was resumed. */
function cutShort({ from, to, folder }: Pause, resume: Written | undefined, clocks: Clocks): Placing {
  const endedAt = redated(resume, clocks)
  const begunAt = Math.min(from, endedAt)
  // A folder's pause also covers the work before it.
  return { from: begunAt, to: endedAt, stamped: [folder ? begunAt : from, to] }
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

/** A pause that is dated ahead holds from now on, and one that was resumed is over. */
export function movesOf({ lines, pauses }: Exclusions, clocks: Clocks): MoveLine[] {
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

/** The pauses of all of a machine's work that have held at some time in a span. */
export const pausesDuring = (pauses: readonly Pause[], machine: string, span: Span) =>
  pauses.filter((pause) => pause.machine === machine && !pause.folder && overlaps(pause, span))

/** Leaves a pause where it is, and notes that its work may be dated in another span. */
export const widened = ({ id, from, to }: Pause, stamped: Span, { now, uptimeMs }: Clocks): MoveLine => ({
  type: "pause.moved",
  at: now,
  uptimeMs,
  of: id,
  from,
  ...ending(to),
  stamped: [stamped.from, stamped.to],
})
