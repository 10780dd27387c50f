import { filingDay, groupBy, inOrder, type LullEvent } from "@lull/core"
import { onDisk } from "../failure.ts"
import { dayFiles } from "./day-files.ts"
import { readEvents } from "./lines.ts"

function* eventsByDay(home: string): Generator<LullEvent[]> {
  const files = groupBy(dayFiles(home), ({ day }) => day)
  const filedUnder = (day: number) => readEvents(files.get(day) ?? []).events
  // Another program may have filed events under other days, so a first pass gathers those.
  const misfiled = [...files.keys()].flatMap((day) =>
    filedUnder(day).filter(({ at }) => filingDay(at) !== day),
  )
  const strays = groupBy(misfiled, ({ at }) => filingDay(at))
  for (const day of [...new Set([...files.keys(), ...strays.keys()])].sort((a, b) => a - b)) {
    const inPlace = filedUnder(day).filter(({ at }) => filingDay(at) === day)
    yield inOrder(inPlace.concat(strays.get(day) ?? []))
  }
}

/** Lends `read` the events of all machines, in order, with one UTC day in memory at a time. */
export const readByDay = <Result>(home: string, read: (days: Iterable<LullEvent[]>) => Result) =>
  onDisk(home, () => read(eventsByDay(home)))
