import { readFileSync } from "node:fs"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { filesUnder, sharedData } from "../../../test/support/files.ts"
import {
  groupBy,
  HOUR_MS,
  inOrder,
  MINUTE_MS,
  parseLedger,
  replay,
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
})

const ledgers = sharedData("ledgers")

it.skipIf(!ledgers)(
  "makes 140 to 280 offers on real days, 80% free, and leaves no stretch past 75 minutes",
  () => {
    const people = groupBy(
      filesUnder(ledgers).filter((path) => path.endsWith(".jsonl")),
      (path) => /person-\w+/.exec(path)[0],
    )
    const results = [...people.values()].map((paths) => {
      const events = paths.flatMap((path) => parseLedger(readFileSync(path, "utf8")).events)
      return replay(events, { now, settings: { breaks: { seconds: 60 } } })
    })
    const offers = sumBy(results, (result) => result.offers.length)
    expect(offers).toSatisfy((count) => count >= 140 && count <= 280)
    expect(
      sumBy(results, (result) => result.freeShare * result.offers.length) / offers,
    ).toBeGreaterThanOrEqual(0.8)
    expect(Math.max(...results.map((result) => result.longestStretchMs))).toBeLessThanOrEqual(75 * MINUTE_MS)
  },
)
