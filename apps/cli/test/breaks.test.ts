import { existsSync } from "node:fs"
import { simulate } from "@lull/core/testing"
import { machineOf } from "@lull/ledger/internal"
import { expect, it } from "vitest"
import { textUnder } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"
import { working } from "../../../test/support/working.ts"

const MINUTE = 60_000
const sitting = (until, minutes) =>
  Array.from({ length: minutes + 1 }, (_, n) => ({
    type: "user.acted",
    at: until - n * MINUTE,
    surface: "editor",
  }))

it("keeps an ignored break ready, and says why after each answer and hold", () => {
  const { lull, json, store } = newUser()
  const now = Date.now()
  store([...sitting(now, 55), { type: "break.offered", at: now - 5 * MINUTE, reason: "due", seconds: 60 }])
  expect(lull(["status", "--line"]).stdout).toBe("sat 55m · break ready\n")
  expect(lull(["status"]).stdout).toContain("break ready")
  const whyAfter = (...args) => {
    expect(lull(args).status).toBe(0)
    return json(["why"])
  }
  expect(whyAfter("snooze").text).toMatch(/You snoozed.*daemon is not running/)
  expect(whyAfter("undo").because).not.toBe("put-off")
  expect((whyAfter("skip").until - now) / MINUTE).toBeCloseTo(50, -0.5)
  expect(whyAfter("meeting").text).toContain("You are in a meeting")
  expect(whyAfter("meeting", "off").because).toBe("put-off")
  expect(new Date(whyAfter("dnd").until).toISOString()).toMatch(/T00:00:00.000Z$/)
  expect(whyAfter("dnd", "off").because).toBe("put-off")
  expect(lull(["dnd", "maybe"]).status).toBe(2)
})

it("says why as of any time, and reports breaks today and since Monday", () => {
  const { lull, json, store } = newUser()
  const at = (iso) => Date.parse(`2026-03-${iso}Z`)
  const taken = ["01T10:00", "02T10:00", "04T08:00"].map((iso) => ({
    type: "break.finished",
    at: at(iso),
    seconds: 60,
    category: "stretch",
  }))
  store([...taken, ...sitting(at("04T10:00"), 20)])
  const asOf = ["--at", "2026-03-04T09:50Z"]
  expect(lull(["why", ...asOf]).stdout).toContain("You have sat for 10m.")
  expect(json(["report", "--period", "today", ...asOf]).breaks).toMatchObject({
    today: 1,
    sinceMonday: 2,
    count: 1,
    movedMs: MINUTE,
  })
  expect(lull(["report", "--full", ...asOf]).stdout).toMatch(
    /Breaks +1 today · 2 since Monday · 3 in this period · 3m moved · 0% free\n 3 stretch/,
  )
})

it("replays under other settings beside a timer, and writes nothing", () => {
  const { lull, json, store, home } = newUser()
  store(simulate({ seed: 3, days: 5 }))
  const before = textUnder(home)
  const usual = json(["replay", "--set", "breaks.seconds=60"])
  expect(usual.offers[0]).toEqual({ at: expect.any(Number), reason: "early", seconds: 60 })
  expect(usual.freeShare).toBeGreaterThan(usual.timer.freeShare)
  expect(
    json(["replay", "--set", "breaks.earlyMinutes=0"]).offers.filter(({ reason }) => reason === "early"),
  ).toEqual([])
  const oneDay = json([
    "replay",
    "--set",
    "breaks.seconds=60",
    "--since",
    "2026-01-09",
    "--until",
    "2026-01-09",
  ])
  expect(oneDay.offers).toEqual(usual.offers.filter(({ at }) => new Date(at).getUTCDate() === 9))
  expect(lull(["replay"]).stdout).toMatch(/lull .*%[\s\S]*A plain timer/)
  expect(textUnder(home)).toBe(before)
})

it("replays the last days as it does among all, with what it has learnt of your editing before", () => {
  const { json, store } = newUser()
  store(simulate({ seed: 1, days: 12, sessions: 2, editor: true }))
  const since = "2026-01-12"
  const ofAll = json(["replay"]).offers.filter(({ at }) => at >= Date.parse(since))
  expect(ofAll.length).toBeGreaterThan(20)
  expect(json(["replay", "--since", since]).offers).toEqual(ofAll)
})

it("replays a day in the zone and under the hold that began months before it", () => {
  const { json, store, home } = newUser()
  const [longAgo, noon] = [Date.parse("2026-01-05T12:00Z"), Date.parse("2026-04-09T12:00Z")]
  store(
    [
      { type: "zone.changed", at: longAgo, zone: "UTC" },
      { type: "zone.changed", at: longAgo + MINUTE, zone: "Pacific/Kiritimati" },
      { type: "hold.started", at: longAgo + MINUTE, hold: "dnd", until: noon - 10 * MINUTE },
      ...sitting(noon, 90),
    ],
    machineOf(home),
  )
  const { offers } = json(["replay", "--since", "2026-04-10", "--until", "2026-04-10"])
  expect(offers.map(({ at }) => at)).toEqual([noon - 10 * MINUTE])
})

it("marks the walks of a replay, and refuses a break too short to count", () => {
  const { lull, json, store } = newUser()
  store(simulate({ seed: 3, days: 2 }))
  const { offers, upMinutesPerHour } = json(["replay", "--period=all", "--set", "breaks.walks=always"])
  expect(offers[0]).toMatchObject({ isWalk: true })
  expect(new Set(offers.map(({ seconds }) => seconds)).size).toBeGreaterThan(5)
  expect(upMinutesPerHour).toBeGreaterThan(2 * json(["replay", "--period=all"]).upMinutesPerHour)
  expect(lull(["config", "set", "breaks.seconds", "5"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("under 10 seconds does not count"),
  })
})

it("shows an offer, a walk and a call back in the demo, and stores nothing", () => {
  const { lull, home } = newUser()
  expect(lull(["demo", "--seconds", "0"]).stdout).toMatch(
    /^.*Go. I will call you.*\n.*Off you go.*\n.*On a walk.*\n.*storefront needs you.*\n.*Back after 4m[\s\S]*lull setup/,
  )
  expect(existsSync(home)).toBe(false)
})

it("imports before it replays", () => {
  const user = working()
  for (let minute = 0; minute < 120; minute += 4)
    user.transcribe("/src/shop", Date.now() - (200 - minute) * 60_000)
  expect(user.json(["replay"]).timer.offers).toHaveLength(2)
})
