import { join } from "node:path"
import { type Exclusion, isExclusion, isRecord, type Pause, parseJson, pausesOf } from "@lull/core"
import { appendEvents, appendLines } from "./append.ts"
import { entriesOf, readText } from "./disk.ts"
import { machineOf } from "./home.ts"

const fileOf = (home: string, machine: string) => join(home, "ledger", machine, "exclusions.jsonl")

/** The pauses that all machines have noted. */
export function readPauses(home: string): Pause[] {
  const exclusions = entriesOf(join(home, "ledger")).flatMap((machine) =>
    (readText(fileOf(home, machine))?.split("\n") ?? []).flatMap((line) => {
      const value = line.trim() && parseJson(line.trim())
      const stamped = isRecord(value) && { ...value, machine }
      return isExclusion(stamped) ? [stamped] : []
    }),
  )
  return pausesOf(exclusions)
}

const hasEvents = (home: string) =>
  entriesOf(join(home, "ledger", machineOf(home))).some((name) => name.startsWith("events-"))

export function appendExclusion(home: string, exclusion: Omit<Exclusion, "machine">): void {
  appendLines(fileOf(home, machineOf(home)), `${JSON.stringify(exclusion)}\n`)
  // The ends of the turns that run now will not be seen, so the reducers must know where sight was lost.
  if (exclusion.type === "recording.paused" && !exclusion.folder && hasEvents(home)) {
    appendEvents(home, [{ type: "recording.paused", at: exclusion.at }])
  }
}
