import type { Settings } from "../settings/settings.ts"
import { momentOn } from "../time/clock-time.ts"
import { type LocalDay, localDay } from "../time/zone.ts"
import type { Breaks } from "./breaks.ts"

export type Hold = { readonly hold: "dnd" | "meeting" | "quiet-hours"; readonly until: number }

type Known = { readonly breaks: Breaks; readonly calendar: LocalDay }

/** The end of the quiet hours that began last. For hours that have not begun today, yesterday's do not matter. */
export function quietHoursEnd(today: LocalDay, now: number, hours: string): number {
  const [start, end] = hours ? hours.split("-").map((time) => time.trim()) : []
  if (!start || !end) return 0
  const [from, to] = [momentOn(today, start), momentOn(today, end)]
  if (from <= to) return now >= from ? to : 0
  return now >= from ? momentOn(localDay(today.to, today.zone), end) : to
}

/** The hold that ends last. It may already have ended. */
export function latestHold({ breaks, calendar }: Known, now: number, settings: Settings): Hold {
  const holds: Hold[] = [
    { hold: "dnd", until: breaks.holds.dnd },
    { hold: "meeting", until: breaks.holds.meeting },
    { hold: "quiet-hours", until: quietHoursEnd(calendar, now, settings.holds.quietHours) },
  ]
  return holds.reduce((latest, hold) => (hold.until > latest.until ? hold : latest))
}
