import { writeFileSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS, HOUR_MS } from "@lull/core/internal"
import { simulate } from "@lull/core/testing"
import { appendEvents } from "@lull/ledger/append"

/**
 * Fills a LULL_HOME with a heavy working day for every day, of which the last ended an hour before `now`.
 * Homes of different lengths end in the same days. Returns how much was written.
 */
export function writeHeavyDays(home, days, now) {
  writeFileSync(join(home, "machine"), "desk")
  appendEvents(home, [{ type: "zone.changed", at: now - (days + 1) * DAY_MS, zone: "UTC" }])
  const written = { events: 0, turns: 0 }
  for (let back = days - 1; back >= 0; back--) {
    const events = simulate({ seed: back + 1, days: 1, sessions: 11, typing: true })
    const shiftMs = now - HOUR_MS - back * DAY_MS - events.at(-1).at
    appendEvents(
      home,
      events.map((event) => ({ ...event, at: event.at + shiftMs })),
    )
    written.events += events.length
    written.turns += events.filter(({ type }) => type === "turn.started").length
  }
  return written
}
