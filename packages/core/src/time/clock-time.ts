import { utcMidnight } from "./dates.ts"
import { DAY_MS, HOUR_MS, MINUTE_MS } from "./units.ts"
import { type LocalDay, momentOf } from "./zone.ts"

/** The moment at which a day's clocks show a time such as "18:00". */
export function momentOn(day: LocalDay, clockTime: string): number {
  const [hours = 0, minutes = 0] = clockTime.split(":").map(Number)
  const sinceMidnightMs = hours * HOUR_MS + minutes * MINUTE_MS
  // Only a day with a change of clocks or of zone needs the zone's rules, which are slow to ask.
  return day.to - day.from === DAY_MS
    ? day.from + sinceMidnightMs
    : momentOf(utcMidnight(day.date) + sinceMidnightMs, day.zone)
}
