import { type LullEvent, utcDate } from "@lull/core"
import { readPauses } from "../append/exclusions.ts"
import { onDisk } from "../failure.ts"
import { dayFiles } from "./day-files.ts"
import { eventsByDay } from "./past.ts"

/** Lends `read` the events of all machines from the UTC day of `from` on, in order, with one UTC day in memory at a time. */
export const readByDay = <Result>(home: string, read: (days: Iterable<LullEvent[]>) => Result, from = 0) =>
  onDisk(home, () =>
    read(
      eventsByDay(
        { files: dayFiles(home, (date) => date >= utcDate(Math.max(0, from))), pauses: readPauses(home) },
        Infinity,
      ),
    ),
  )
