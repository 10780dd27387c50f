import type { LullEvent } from "@lull/core"
import { readPauses } from "../append/exclusions.ts"
import { onDisk } from "../failure.ts"
import { dayFiles } from "./day-files.ts"
import { eventsByDay } from "./past.ts"

/** Lends `read` the events of all machines, in order, with one UTC day in memory at a time. */
export const readByDay = <Result>(home: string, read: (days: Iterable<LullEvent[]>) => Result) =>
  onDisk(home, () => read(eventsByDay({ files: dayFiles(home), pauses: readPauses(home) }, Infinity)))
