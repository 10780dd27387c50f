import { readFileSync } from "node:fs"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { filesUnder, sharedData } from "../../../test/support/files.ts"
import {
  decide,
  groupBy,
  HOUR_MS,
  inOrder,
  MINUTE_MS,
  parseLedger,
  replay,
  replayDays,
  sumBy,
  timeOfDayMs,
} from "../src/internal.ts"
import { decided, ROUGH, simulate } from "../src/testing/internal.ts"

const now = Date.parse("2027-01-01")
const check = (predicate) => fc.assert(fc.property(fc.nat(), fc.boolean(), predicate), { numRuns: 8 })
const daysOf = (seed, typing) => inOrder(simulate({ seed, days: 2, typing, faults: ROUGH }))

describe("over simulated days", () => {
  it("no offer comes within 3 s of a key, in a hold, or twice within 15 minutes unanswered", () => {
    check((seed, typing) => {
      const day = daysOf(seed, typing)
      const meeting = { type: "hold.started", hold: "meeting", at: day[99].at, until: day[99].at + HOUR_MS }
      const screen = { type: "surface.attached", at: 1, surface: "system", instance: "desktop" }
      const made = decided([screen, meeting, ...day], now, { holds: { quietHours: "15:00-09:00" } })
      const offers = made.filter(({ type }) => type === "break.offered")
      const keys = day.filter(({ type }) => type === "editor.typed")
      expect(offers.length).toBeGreaterThan(0)
      offers.forEach(({ at }, index) => {
        expect(keys.filter((key) => key.at <= at && at < key.at + 3_000)).toEqual([])
        expect(at - (offers[index - 1]?.at ?? 0)).toBeGreaterThanOrEqual(15 * MINUTE_MS)
      })
      for (const { at } of made) {
        expect(at >= meeting.at && at < meeting.until).toBe(false)
        expect(timeOfDayMs(at, "UTC") / HOUR_MS).toSatisfy((hour) => hour >= 9 && hour < 15)
      }
    })
  })

  it("cutting the ledger changes no earlier offer, and stored decisions change none at all", () => {
    check((seed, typing) => {
      const day = daysOf(seed, typing)
      const { offers } = replay(day, { now })
      const cut = day[seed % day.length].at
      const before = (all) => all.filter(({ at }) => at < cut)
      expect(before(replay(before(day), { now }).offers)).toEqual(before(offers))
      const stored = [
        { type: "break.skipped", at: cut },
        { type: "break.finished", at: cut, seconds: 60 },
      ]
      expect(replay([...day, ...stored], { now }).offers).toEqual(offers)
    })
  })

  it("the reducers that a replay leaves out change no offer", () => {
    check((seed, typing) => {
      const options = { now, settings: { breaks: { walks: seed % 2 ? "always" : "never" } } }
      const days = [daysOf(seed, typing)]
      expect(replayDays(days, options)).toEqual(replayDays(days, { ...options, decider: decide }))
    })
  })
})

const ledgers = sharedData("ledgers")

describe.skipIf(!ledgers)("over real days", () => {
  function figuresUnder(breaks) {
    const people = groupBy(
      filesUnder(ledgers).filter((path) => path.endsWith(".jsonl")),
      (path) => /person-\w+/.exec(path)[0],
    )
    const replays = [...people.values()].map((paths) => {
      const events = paths.flatMap((path) => parseLedger(readFileSync(path, "utf8")).events)
      return replay(events, { now, settings: { breaks } })
    })
    const [movedMs, hours] = [
      sumBy(replays, (each) => each.movedMs),
      sumBy(replays, (each) => each.deskMs) / HOUR_MS,
    ]
    return {
      up: movedMs / MINUTE_MS / hours,
      free: sumBy(replays, (each) => each.freeShare * each.movedMs) / movedMs,
      offers: sumBy(replays, (each) => each.offers.length) / hours,
      longestSitMs: Math.max(...replays.map((each) => each.longestStretchMs)),
    }
  }

  it.each([
    ["walks", { walks: "always" }, 4.5, 0.86],
    ["seated breaks", {}, 1.2, 0.77],
  ])(
    "%s, under %j, give %d minutes an hour, %d of it free, and leave no sit past 75 minutes",
    (_, breaks, up, free) => {
      const figures = figuresUnder(breaks)
      expect(figures.up).toBeGreaterThanOrEqual(up)
      expect(figures.free).toBeGreaterThanOrEqual(free)
      expect(figures.offers).toBeLessThanOrEqual(1.6)
      expect(figures.longestSitMs).toBeLessThanOrEqual(75 * MINUTE_MS)
    },
  )
})
