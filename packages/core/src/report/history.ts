import { checkFolded } from "../arguments.ts"
import type { DaySummary } from "../days/days.ts"
import { BLANK_PAGES } from "../days/pages.ts"
import { NONE } from "../reducer.ts"
import type { Settings } from "../settings/settings.ts"
import { MINUTE_MS } from "../time/units.ts"
import { type DayTotals, dayTotals } from "./day-totals.ts"
import { daysIn, type Period, type Selection } from "./selection.ts"
import { isShown, type Timeline, timelineOf } from "./timeline.ts"

/** The days of a fold. A store has too many to hold, and gives them on request instead. */
export type Days = {
  readonly settings: Settings
  /** @internal */
  readonly days: readonly DaySummary[]
  /** @internal */
  readonly stored?: {
    readonly days: (period: Period) => Iterable<DaySummary>
    readonly totals: (selection: Selection) => readonly DayTotals[]
  }
}

/** The days of a period, oldest first. */
export function daysOf(history: Omit<Days, "settings">, period: Period): Iterable<DaySummary> {
  if (history.stored) return history.stored.days(period)
  checkFolded(history)
  return daysIn(history.days, period)
}

/** Each day's totals for an agent and some projects, from the period's start on. Later days tell how its last turns end. */
export const totalsOf = (history: Days, selection: Selection): readonly DayTotals[] =>
  history.stored?.totals(selection) ??
  dayTotals([...daysOf(history, { since: selection.since })], history.settings, selection, () => history.days)

/** The selected days that have anything to show. A day with a change of zone comes in two parts. */
export function* eachTimeline(history: Days, selection: Selection = {}): Generator<Timeline> {
  for (const day of daysOf(history, selection)) {
    const timeline = timelineOf(day, selection, history.settings.turns.parkMinutes * MINUTE_MS)
    if (isShown(timeline)) yield timeline
  }
}

export const timelines = (history: Days, selection?: Selection) => [...eachTimeline(history, selection)]

const NOTHING = { ...BLANK_PAGES, spent: NONE, turns: NONE, desk: NONE, tallies: NONE }

/** Days with only their breaks and the parts that `pick` takes, so that years of them fit in memory. */
export const partsOf = (
  history: Days,
  period: Period,
  pick: (day: DaySummary) => Partial<DaySummary>,
): Days => ({
  settings: history.settings,
  days: Array.from(daysOf(history, period), (day) => ({ ...day, ...NOTHING, ...pick(day) })),
})
