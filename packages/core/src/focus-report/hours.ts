import type { DaySummary } from "../days/days.ts"
import type { FocusMinute } from "../focus/types.ts"
import { groupBy, sumBy } from "../report/group.ts"
import type { IsoDate } from "../time/dates.ts"
import { DAY_MS, HOUR_MS } from "../time/units.ts"
import { offsetMs } from "../time/zone.ts"

/** An hour is ranked only with this much behind it. */
export const RANKED_HOUR = { minutes: 20, days: 2 } as const
const RANKED = 3

export const DAY_PARTS = [
  { name: "morning", from: 5, to: 12 },
  { name: "afternoon", from: 12, to: 18 },
  { name: "evening", from: 18, to: 5 },
] as const

type Scored = { readonly date: IsoDate; readonly hour: number; readonly focus: number }
export type LocalMinute = Scored & Omit<FocusMinute, "at" | "project">

/** `minutes` and `days` are the scored minutes behind the mean, and the dates that they fell on. */
export type HourFocus = {
  readonly hour: number
  readonly focus: number
  readonly minutes: number
  readonly days: number
}

export type DayPart = {
  readonly name: (typeof DAY_PARTS)[number]["name"]
  readonly focus: number | null
  /** Net lines that you typed, for each hour with a score. */
  readonly linesPerHour: number | null
  readonly minutes: number
}

/** A date's 24 hours, by the clock. An hour with no score is null. */
export type HeatRow = {
  readonly date: IsoDate
  readonly hours: readonly ({ readonly focus: number; readonly minutes: number } | null)[]
}

function hoursOn({ zone, from, to }: DaySummary): (at: number) => number {
  // Asking for an offset is slow, and on most days there is only one.
  const [first, last] = [offsetMs(from, zone), offsetMs(to - 1, zone)]
  return (at) => Math.floor(((at + (first === last ? first : offsetMs(at, zone))) % DAY_MS) / HOUR_MS)
}

/** Years hold half a million of these, and a spread would make each much larger. */
export function localMinutes(day: DaySummary): LocalMinute[] {
  if (day.focus.length === 0) return []
  const [date, hourOf] = [day.date, hoursOn(day)]
  return day.focus.map(({ at, focus, lines, isDeep, inFlow, language }) => ({
    date,
    hour: hourOf(at),
    focus,
    lines,
    isDeep,
    inFlow,
    language,
  }))
}

export function localEegMinutes(day: DaySummary): Scored[] {
  if (day.eeg.length === 0) return []
  const [date, hourOf] = [day.date, hoursOn(day)]
  return day.eeg.flatMap(({ at, focus, played }) =>
    focus === null || played ? [] : { date, hour: hourOf(at), focus },
  )
}

export const meanFocus = (minutes: readonly Scored[]) => sumBy(minutes, ({ focus }) => focus) / minutes.length

/** The upper half of the hours can be best and the lower half worst, so none is both. */
export function bestAndWorst(minutes: readonly LocalMinute[]) {
  const ranked = [...groupBy(minutes, ({ hour }) => hour)]
    .map(
      ([hour, same]): HourFocus => ({
        hour,
        focus: meanFocus(same),
        minutes: same.length,
        days: new Set(same.map(({ date }) => date)).size,
      }),
    )
    .filter((hour) => hour.minutes >= RANKED_HOUR.minutes && hour.days >= RANKED_HOUR.days)
    .sort((a, b) => b.focus - a.focus || a.hour - b.hour)
  const each = Math.min(RANKED, Math.floor(ranked.length / 2))
  return { best: ranked.slice(0, each), worst: ranked.reverse().slice(0, each) }
}

export const dayParts = (minutes: readonly LocalMinute[]): DayPart[] =>
  DAY_PARTS.map(({ name, from, to }) => {
    const within = minutes.filter(({ hour }) =>
      from < to ? hour >= from && hour < to : hour >= from || hour < to,
    )
    if (within.length === 0) return { name, focus: null, linesPerHour: null, minutes: 0 }
    const linesPerHour = (60 * sumBy(within, ({ lines }) => lines)) / within.length
    return { name, focus: meanFocus(within), linesPerHour, minutes: within.length }
  })

export const heatMap = (minutes: readonly Scored[]): HeatRow[] =>
  [...groupBy(minutes, ({ date }) => date)]
    .map(([date, ofDate]) => {
      const byHour = groupBy(ofDate, ({ hour }) => hour)
      const hours = Array.from({ length: 24 }, (_, hour) => {
        const same = byHour.get(hour)
        return same ? { focus: meanFocus(same), minutes: same.length } : null
      })
      return { date, hours }
    })
    .sort((a, b) => (a.date < b.date ? -1 : 1))
