import { join } from "node:path"
import { checkForecast } from "@lull/core/internal"
import { simulate } from "@lull/core/testing"
import stringWidth from "string-width"
import { expect, it } from "vitest"
import { jsonLines, write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"

const events = simulate({ seed: 4, days: 3 })

it("says so when there is nothing to forecast or to check", () => {
  const { lull, json } = newUser()
  expect(lull(["forecast"]).stdout).toMatch(/No agent is working/)
  expect(json(["forecast"])).toBeNull()
  expect(lull(["forecast", "--check"]).stdout).toMatch(/No finished waits[\s\S]*import/)
  expect(json(["forecast", "--check"])).toMatchObject({ n: 0, brier: null })
})

it("gives the forecast at a moment, under other settings too", () => {
  const { lull, json, store } = newUser()
  const moment = "2026-03-02T10:00:00Z"
  store([{ type: "turn.started", at: Date.parse(moment), agent: "claude", session: "a" }])
  expect(lull(["forecast", "--at", moment]).stdout).toMatch(/36% chance .* next 1m\.\nThe likely wait is 35s/)
  expect(json(["forecast", "--at", moment, "--set", "forecast.horizonSeconds=35"])).toEqual({
    seconds: 35,
    chance: expect.closeTo(0.5, 5),
    likelyWaitMs: 35_000,
    waitsSeen: 0,
  })
})

it("checks the whole ledger, or the part before --at, and draws it to fit", () => {
  const { lull, json, store } = newUser()
  store(events)
  const now = events[1_000].at
  const { n, brier } = checkForecast(events, { now })
  expect(json(["forecast", "--check", "--at", new Date(now).toISOString()])).toMatchObject({ n, brier })
  expect(lull(["forecast", "--check"]).stdout).toMatch(/\d+% +\d+% +\d+ +▆+ *│[\s\S]*Brier score 0\.\d{3}/)
  const narrow = lull(["forecast", "--check"], { env: { COLUMNS: "40" } }).stdout
  expect(Math.max(...narrow.split("\n").map((line) => stringWidth(line)))).toBeLessThanOrEqual(40)
})

it("checks events that are repeated, out of order and filed under the wrong day", () => {
  const { json, home, store } = newUser()
  store(events.slice(0, 500))
  write(join(home, "ledger/desk/events-2026-02-01.jsonl"), jsonLines(events.toReversed()))
  expect(json(["forecast", "--check"])).toEqual(checkForecast(events))
})
