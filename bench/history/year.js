import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { addDays, HOUR_MS, utcDate } from "@lull/core/internal"
import { simulate } from "@lull/core/testing"
import { appendEvents } from "@lull/ledger/append"
import { tempDir } from "../harness/temp.js"

const DAYS = 365

/** A LULL_HOME with a simulated year of working days, of which the last ended an hour ago. */
export function yearOfLedger() {
  const home = tempDir()
  const events = simulate({ seed: 1, days: DAYS, from: addDays(utcDate(Date.now()), -DAYS) })
  const shiftMs = Date.now() - HOUR_MS - events.at(-1).at
  writeFileSync(join(home, "machine"), "desk")
  appendEvents(
    home,
    events.map((event) => ({ ...event, at: event.at + shiftMs })),
  )
  return home
}
