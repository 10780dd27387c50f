import { DAY_MS, filingDay, type IsoDate, type LullEvent, utcDate } from "@lull/core/internal"
import { readExclusions } from "../append/exclusions.ts"
import { dayFiles, ofMachine } from "../read/day-files.ts"
import { readRecords, refresh } from "./freshness.ts"
import { ledgerDays } from "./ledger-days.ts"

export type EventDay = {
  readonly date: IsoDate
  /** Differs whenever its events may. */
  readonly stamp: string
  readonly events: () => LullEvent[]
}

/** The events of all machines, or of one, by UTC day and in order. None is read until it is asked for. */
export function eventDays(home: string, machine?: string): EventDay[] {
  const [files, records] = [ofMachine(dayFiles(home), machine), readRecords(home)]
  refresh(records, files, filingDay(Date.now()))
  const { days, read } = ledgerDays(files, records, readExclusions(home))
  return days.map((day) => ({
    date: utcDate(day.day * DAY_MS),
    stamp: day.stamp,
    events: () => read(day).events,
  }))
}

/** The same from the UTC day of `from` on, with one day in memory at a time. */
export function* eventsByDay(home: string, from = 0, machine?: string): Generator<LullEvent[]> {
  const first = utcDate(Math.max(0, from))
  for (const { date, events } of eventDays(home, machine)) if (date >= first) yield events()
}
