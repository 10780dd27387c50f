// When a machine's stored events are stamped, for writers that read no history.
import { join } from "node:path"
import { DAY_MS, type Span, utcDate, utcMidnight } from "@lull/core/internal"
import { entriesOf, readText } from "./disk.ts"

export const DAY_FILE = /^events-(\d{4}-\d\d-\d\d)/

const filesOf = (home: string, machine: string) => entriesOf(join(home, "ledger", machine))

/** The UTC dates for which a machine has a file, in order. */
export const storedDates = (home: string, machine: string) =>
  filesOf(home, machine).flatMap((name) => DAY_FILE.exec(name)?.[1] ?? [])

function timesOn(home: string, machine: string, date: string): number[] {
  const listed = () => filesOf(home, machine).filter((name) => name.startsWith(`events-${date}`))
  const names = listed()
  const texts = names.map((name) => readText(join(home, "ledger", machine, name)))
  // A sweep renames the files that it rewrites.
  if (texts.includes(undefined) && `${listed()}` !== `${names}`) return timesOn(home, machine, date)
  return texts.flatMap((text = "") => [...text.matchAll(/"at"\s*:\s*(\d+)/g)].map(([, at]) => Number(at)))
}

/** The time of a machine's latest event, or 0. */
export function latestEventAt(home: string, machine: string): number {
  const date = storedDates(home, machine).at(-1)
  return date ? timesOn(home, machine, date).reduce((latest, at) => Math.max(latest, at), 0) : 0
}

/** A span around `now` in which a machine has no event. Another day's file counts as full, and is not opened. */
export function emptySpanAt(home: string, machine: string, now: number): Span {
  const today = utcDate(now)
  const otherDays = storedDates(home, machine).filter((date) => date !== today)
  const edges = otherDays.map((date) => utcMidnight(date) + (date < today ? DAY_MS - 1 : 0))
  let [from, to] = [0, Infinity]
  for (const at of [...edges, ...timesOn(home, machine, today)]) {
    if (at > now) to = Math.min(to, at)
    else from = Math.max(from, at + 1)
  }
  return { from, to }
}
