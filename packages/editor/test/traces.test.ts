import { readFileSync } from "node:fs"
import { join } from "node:path"
import { gunzipSync } from "node:zlib"
import {
  agentWait,
  defaultSettings,
  fold,
  HOUR_MS,
  reducers,
  report,
  SECOND_MS,
  sumBy,
} from "@lull/core/internal"
import { expect, it } from "vitest"
import { sharedData } from "../../../test/support/files.ts"
import { fakeClock } from "./support/fake-editor.js"
import { watched } from "./support/watched.ts"

const folder = sharedData("editing")
/** No signal that edits can raise outlasts them by this long. */
const WATCH_MS = 180 * SECOND_MS

const TRACES = ["rustcode", "sveltecomponent"]

function rowsOf(name) {
  const lines = gunzipSync(readFileSync(join(folder, `${name}.csv.gz`)))
    .toString()
    .trim()
    .split("\n")
  return lines.slice(1).map((line) => line.split(",").map(Number))
}

function eventsOf(rows) {
  const w = watched({ clock: fakeClock(rows[0][0] - HOUR_MS) })
  // With no cursor nothing is a paste, so every insert over 8 characters is untyped.
  w.api.window.activeTextEditor.selections = []
  for (const [at, inserted, , lines = 0] of rows) {
    w.clock.pass(at - w.clock.now())
    w.insert("\n".repeat(lines).padEnd(inserted, "x"))
  }
  return w.seen().map((event) => ({ ...event, file: "file" }))
}

/** Asks every second, and counts each unbroken run of a signal once. */
function falseWaits(events) {
  const all = reducers({ settings: defaultSettings, zone: "UTC" })
  const episodes = { edits: 0, disk: 0, command: 0, strict: 0 }
  let state = all.initial
  let before = []
  events.forEach((event, index) => {
    state = all.evolve(state, event)
    const until = Math.min(events[index + 1]?.at ?? Infinity, event.at + WATCH_MS)
    for (let now = event.at; now < until; now += SECOND_MS) {
      const { signals } = agentWait(state, now, defaultSettings)
      for (const signal of signals) if (!before.includes(signal)) episodes[signal]++
      before = signals
    }
  })
  return episodes
}

it("counts an agent's stream of edits as one strict wait", () => {
  const rows = Array.from({ length: 30 }, (_, n) => [Date.UTC(2026, 0, 5) + n * 3 * SECOND_MS, 200])
  expect(falseWaits(eventsOf(rows))).toMatchObject({ edits: 1, strict: 1 })
})

it.skipIf(!folder)("gives a person with no agent at most one strict wait in ten hours", () => {
  const traces = TRACES.map((name) => {
    const events = eventsOf(rowsOf(name))
    const hours = report(fold(events, { now: events.at(-1).at + HOUR_MS })).deskMs / HOUR_MS
    return { name, hours, ...falseWaits(events) }
  })
  console.table(traces)
  const total = (key) => traces.reduce((sum, trace) => sum + trace[key], 0)
  expect(total("hours")).toBeGreaterThan(10)
  expect(total("strict") / total("hours")).toBeLessThanOrEqual(0.1)
})

it.skipIf(!folder).each(TRACES)("credits no line of %s to an agent, and spreads its focus", (name) => {
  const rows = rowsOf(name)
  const events = eventsOf(rows)
  const { days } = fold(events, { now: events.at(-1).at + HOUR_MS })
  const written = days.flatMap((day) => day.written)
  const [you, agent, unknown] = ["you", "agent", "unknown"].map((who) => sumBy(written, (row) => row[who]))
  const minutes = days.flatMap((day) => day.focus)
  const scores = minutes.map(({ focus }) => focus).sort((a, b) => a - b)
  const deciles = Array.from({ length: 9 }, (_, n) => scores[Math.floor(((n + 1) * scores.length) / 10)])
  const inFlow = minutes.filter((minute) => minute.inFlow).length / minutes.length
  console.log(name, JSON.stringify({ you, agent, unknown, minutes: minutes.length, deciles, inFlow }))

  expect(agent).toBe(0)
  expect(you + unknown).toBe(sumBy(rows, (row) => row[3]))
  expect(deciles[0]).toBeGreaterThan(0)
  expect(deciles[8]).toBeLessThan(100)
  expect(deciles[8] - deciles[0]).toBeGreaterThan(20)
})
