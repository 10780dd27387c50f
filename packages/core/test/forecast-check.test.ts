import { readFileSync } from "node:fs"
import { expect, it } from "vitest"
import { pooled } from "../../../bench/history/accuracy.js"
import { filesUnder, sharedData } from "../../../test/support/files.ts"
import { checkForecast, filingDay, fold, groupBy, inOrder, parseLedger, sumBy } from "../src/internal.ts"
import { simulate } from "../src/testing/index.ts"
import { act, block, prompt, stop, turn } from "./given.ts"

it("has no figures without a finished wait", () => {
  expect(checkForecast([prompt(0), act(5)])).toMatchObject({ n: 0, brier: null, calibrationError: null })
})

it("asks every 15 s of a wait, and scores the first wait as the prior", () => {
  const { n, brier, priorBrier, bins } = checkForecast(turn(0, 1.3))
  expect(n).toBe(6)
  expect(brier).toBe(priorBrier)
  expect(sumBy(bins, (bin) => bin.n * bin.observed)).toBeCloseTo(2)
})

it("asks of the horizon that is set", () => {
  const { bins } = checkForecast(turn(0, 1.3), { settings: { forecast: { horizonSeconds: 30 } } })
  expect(sumBy(bins, (bin) => bin.n * bin.observed)).toBeCloseTo(4)
})

it("asks nothing while a turn still looked blocked", () => {
  expect(checkForecast([prompt(0), block(0.1), act(3, { tookMs: 120_000 }), stop(3.1)]).n).toBe(2)
})

it("scores the very forecasts that a ledger cut at each moment gives", () => {
  const events = simulate({ seed: 2, days: 1, sessions: 1 }).slice(0, 400)
  const { days } = fold(events, { now: events.at(-1).at })
  const ended = days.flatMap(({ turns }) => turns).filter(({ outcome }) => outcome)
  const errors = ended
    .flatMap(({ work }) => work)
    .flatMap(({ from, to }) =>
      Array.from({ length: Math.ceil((to - from) / 15_000) }, (_, index) => {
        const now = from + index * 15_000
        const past = events.filter((event) => event.at <= now)
        return (fold(past, { now }).view.forecast.chance - Number(to - now >= 60_000)) ** 2
      }),
    )
  const check = checkForecast(events, { now: ended.at(-1).endedAt })
  expect(check.n).toBe(errors.length)
  expect(check.brier).toBeCloseTo(sumBy(errors, (error) => error) / errors.length, 12)
})

it("beats the prior on simulated days, given whole or a day at a time", () => {
  const events = simulate({ seed: 5, days: 14 })
  const check = checkForecast(events)
  expect(check.brier).toBeLessThan(check.priorBrier * 0.98)
  expect(check.calibrationError).toBeLessThan(0.05)
  expect(checkForecast(groupBy(events, ({ at }) => filingDay(at)).values())).toEqual(check)
})

const folder = sharedData("ledgers")

it.skipIf(!folder)("is calibrated on four people's real days, and 8% better than the prior", () => {
  const files = filesUnder(folder).filter((path) => path.endsWith(".jsonl"))
  const checks = [...groupBy(files, (path) => /person-\w+/.exec(path)[0]).values()].map((paths) =>
    checkForecast(paths.map((path) => inOrder(parseLedger(readFileSync(path, "utf8")).events))),
  )
  expect(pooled(checks).calibrationError).toBeLessThanOrEqual(0.04)
  expect(pooled(checks).gain).toBeGreaterThanOrEqual(0.08)
  for (const { brier, priorBrier } of checks) expect(brier).toBeLessThan(priorBrier)
})
