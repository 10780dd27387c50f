import { appendFileSync, readFileSync, writeFileSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS, defaultSettings, filingDay, fold, HOUR_MS, MINUTE_MS, report } from "@lull/core/internal"
import { seeded, simulate } from "@lull/core/internal/testing"
import fc from "fast-check"
import { expect, it } from "vitest"
import { filesUnder, jsonLines, tempDir, write } from "../../../test/support/files.ts"
import { readExclusions } from "../src/append/exclusions.ts"
import { appendEvents } from "../src/append/index.ts"
import { eventsByDay } from "../src/store/events.ts"
import { readHistory } from "../src/store/history.ts"
import { foldToday } from "../src/store/today.ts"

const NOW = Date.UTC(2026, 0, 5, 20)
const sign = (index) => ({
  type: "user.acted",
  at: NOW - 1_000 * MINUTE_MS + index * MINUTE_MS,
  surface: "editor",
})

it("folds only what follows its checkpoint, unless what came before has changed", () => {
  const home = tempDir()
  const file = join(home, "ledger/desk/events-2026-01-05.jsonl")
  const events = Array.from({ length: 1_000 }, (_, index) => sign(index))
  function folded(some, { key = "k", saves = true } = {}) {
    write(file, `broken\n${jsonLines(some)}`)
    let count = 0
    function run(sum, more) {
      count += more.length
      return sum + more.length
    }
    const start = () => ({ day: filingDay(NOW), state: 0, waiting: [] })
    const followed = foldToday(home, { key, now: NOW, exclusions: readExclusions(home), start, run }, saves)
    expect(followed).toMatchObject({ state: some.length, skippedLines: 1 })
    return count
  }
  expect([folded(events, { saves: false }), filesUnder(home)]).toEqual([1_000, [file]])
  expect([folded(events), folded(events), folded([...events, sign(1_000)])]).toEqual([1_000, 9, 10])
  const changed = events.with(5, { ...sign(5), surface: "system" })
  expect([folded(changed), folded(changed, { key: "other" }), folded(changed.slice(0, 500))]).toEqual([
    1_000, 1_000, 500,
  ])
})

it("counts a step again that is written twice beside a sync's copy, or that a later day's file holds", () => {
  const home = tempDir()
  const file = (name) => join(home, `ledger/desk/events-2026-01-${name}.jsonl`)
  const signs = Array.from({ length: 1_000 }, (_, index) => sign(index))
  const step = { type: "agent.acted", at: NOW - 1_000, agent: "claude", session: "s", action: "read" }
  const reads = () =>
    report(readHistory(home, { settings: defaultSettings, now: NOW, zone: "UTC" })).counters.read
  write(file("05"), jsonLines([...signs, step]))
  expect(reads()).toBe(1)
  write(file("09"), jsonLines([{ ...step, at: NOW - 2_000 }]))
  expect(reads()).toBe(2)
  write(file("05.sync-conflict-1"), jsonLines(signs.slice(0, 5)))
  expect(reads()).toBe(2)
  appendFileSync(file("05"), jsonLines([step]))
  expect(reads()).toBe(3)
})

it("reads no later day for an earlier moment", () => {
  const home = tempDir()
  for (const day of ["05", "06"]) write(join(home, `ledger/desk/events-2026-01-${day}.jsonl`), "broken\n")
  const skippedAt = (now) => readHistory(home, { settings: defaultSettings, now, zone: "UTC" }).skippedLines
  expect([skippedAt(NOW), skippedAt(NOW + DAY_MS)]).toEqual([1, 2])
})

it("gives what a fold from the start gives, as a busy day grows, gets late events and is edited", () => {
  const property = fc.property(fc.nat(), (seed) => {
    const [home, random] = [tempDir(), seeded(seed)]
    write(join(home, "machine"), "desk")
    const events = simulate({ seed, days: 2, sessions: 6, typing: true })
    const late = events.filter(() => random.chance(0.002))
    const lastDay = Math.floor(events.at(-1).at / DAY_MS) * DAY_MS
    function check(now) {
      const { days, state } = readHistory(home, { settings: defaultSettings, now, zone: "UTC" })
      const whole = fold([...eventsByDay(home)].flat(), { now, machine: "desk" })
      expect([days, state]).toEqual([whole.days, whole.state])
    }
    let from = 0
    for (let now = lastDay + 11 * HOUR_MS; now < lastDay + 20 * HOUR_MS; now += 2 * HOUR_MS) {
      appendEvents(
        home,
        events.filter((event) => event.at >= from && event.at < now && !late.includes(event)),
      )
      check(now)
      from = now
    }
    appendEvents(home, late)
    check(from)
    expect(filesUnder(home)).toContain(join(home, "cache/snapshots/today.json"))
    const file = filesUnder(join(home, "ledger")).sort().at(-1)
    writeFileSync(file, readFileSync(file, "utf8").replace('"shell"', '"read" '))
    for (const now of [from, from - 5 * HOUR_MS]) check(now)
  })
  fc.assert(property, { numRuns: 2 })
})
