import type { DeskSpan } from "../clock/clock.ts"
import type { DaySummary, TakenBreak } from "../days/days.ts"
import { lengthOf, overlaps, type Span, totalMs } from "../time/spans.ts"
import { HOUR_MS } from "../time/units.ts"
import { groupBy, sumBy } from "./group.ts"

/** An absence any longer is the end of a day's work, or of half of one, and no walk. */
const MAX_WALK_MS = 2 * HOUR_MS

export type BreakFigures = {
  readonly count: number
  readonly movedMs: number
  /** The part of that in which no agent needed you, and its share. */
  readonly freeMs: number
  readonly freeShare: number | null
  readonly categories: readonly {
    readonly category: string
    readonly count: number
    readonly movedMs: number
  }[]
  /** Stretches that you ended by leaving for a while. They are not part of `movedMs`. */
  readonly walks: { readonly count: number; readonly awayMs: number }
}

/** A break is free while an agent was working when it began, and none of those has yet stopped or blocked. */
function freeMsOf({ from, to }: Span, work: readonly Span[]): number {
  const ends = work.filter((span) => span.from <= from && from < span.to).map((span) => span.to)
  return ends.length === 0 ? 0 : Math.min(to, ...ends) - from
}

function walksBetween(desk: readonly DeskSpan[], taken: readonly Span[]): Span[] {
  const walks: Span[] = []
  for (const [index, next] of desk.entries()) {
    const last = desk[index - 1]
    if (!last || last.stretch === next.stretch) continue
    const gap = { from: last.to, to: next.from }
    if (lengthOf(gap) > 0 && lengthOf(gap) <= MAX_WALK_MS && !taken.some((each) => overlaps(each, gap)))
      walks.push(gap)
  }
  return walks
}

export function breakFigures(days: readonly DaySummary[]): BreakFigures {
  const taken: TakenBreak[] = days.flatMap(({ breaks }) => breaks)
  const workAt = (at: number) =>
    days.findLast(({ from }) => from <= at)?.turns.flatMap(({ work }) => work) ?? []
  const freeMs = sumBy(taken, (each) => freeMsOf(each, workAt(each.from)))
  const movedMs = totalMs(taken)
  const walks = walksBetween(
    days.flatMap(({ desk }) => desk),
    taken,
  )
  return {
    count: taken.length,
    movedMs,
    freeMs,
    freeShare: movedMs > 0 ? freeMs / movedMs : null,
    categories: [...groupBy(taken, ({ category }) => category ?? "other")]
      .map(([category, all]) => ({ category, count: all.length, movedMs: totalMs(all) }))
      .sort((a, b) => b.movedMs - a.movedMs),
    walks: { count: walks.length, awayMs: totalMs(walks) },
  }
}
