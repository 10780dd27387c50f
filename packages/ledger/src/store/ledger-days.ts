// The ledger by the UTC day of its events, wherever they are filed.
import {
  DAY_MS,
  type Exclusions,
  filingDay,
  groupBy,
  inOrder,
  type LullEvent,
  leftOutWithin,
  outsidePauses,
  withoutErased,
} from "@lull/core/internal"
import type { DayFile } from "../read/day-files.ts"
import { readEvents } from "../read/lines.ts"
import { nameOf, type Records } from "./freshness.ts"

export type LedgerDay = {
  readonly day: number
  /** Differs whenever its events may. */
  readonly stamp: string
  readonly files: readonly DayFile[]
  /** The other days in whose files some of its events stand. */
  readonly filedUnder: readonly number[]
}

export type ReadDay = { readonly events: LullEvent[]; readonly skippedLines: number }

export function ledgerDays(files: readonly DayFile[], records: Records, exclusions: Exclusions) {
  const filed = groupBy(files, ({ day }) => day)
  const misfiled = groupBy(
    files.flatMap((file) =>
      Object.entries(records.get(nameOf(file))?.misfiled ?? {}).map(([day, hash]) => ({
        file,
        day: Number(day),
        hash,
      })),
    ),
    ({ day }) => day,
  )
  const days = [...new Set([...filed.keys(), ...misfiled.keys()])]
    .sort((a, b) => a - b)
    .map((day): LedgerDay => {
      const [own, strays] = [filed.get(day) ?? [], misfiled.get(day) ?? []]
      const stamps = [
        ...own.map(({ stamp }) => stamp),
        ...strays.map(({ file, hash }) => file.machine + hash),
      ]
      const stamp = stamps.join() + leftOutWithin(exclusions, { from: day * DAY_MS, to: (day + 1) * DAY_MS })
      return { day, stamp, files: own, filedUnder: [...new Set(strays.map(({ file }) => file.day))] }
    })

  /** Kept, so that a file with a year's events is not read for each of its days. */
  const strays = new Map<number, Map<number, LullEvent[]>>()
  function misfiledIn(other: number, day: number): LullEvent[] {
    const found =
      strays.get(other) ??
      groupBy(
        readEvents(filed.get(other) ?? []).events.filter(({ at }) => filingDay(at) !== other),
        ({ at }) => filingDay(at),
      )
    strays.set(other, found)
    return found.get(day) ?? []
  }

  /** A day's events as reducers must get them, up to `now`. */
  function read({ day, files: own, filedUnder }: LedgerDay, now = Infinity): ReadDay {
    const { events, skippedLines } = readEvents(own)
    const all = events.concat(...filedUnder.map((other) => misfiledIn(other, day)))
    const due = all.filter(({ at }) => at <= now && filingDay(at) === day)
    return {
      events: inOrder(outsidePauses(withoutErased(due, exclusions.erasures), exclusions.pauses)),
      skippedLines,
    }
  }

  return { days, read, misfiledIn }
}
