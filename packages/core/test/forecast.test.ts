import { describe, expect, it } from "vitest"
import { chanceOfQuiet, checkForecast, defaultSettings, fold, inOrder } from "../src/internal.ts"
import { ROUGH, simulate } from "../src/testing/index.ts"
import { act, answer, at, block, prompt, replay, sessionEnd, sleep, stop, turn } from "./given.ts"

const forecastAt = (minute, events, settings) => replay(events, { now: at(minute), settings }).view.forecast
const waitsSeen = (events) => replay(events).state.forecast.model.waitsSeen

/** `count` turns, one every 10 minutes from `from`. `shape` gives the events of one. */
const habit = (count, shape, from = 0) =>
  Array.from({ length: count }, (_, index) => shape(from + index * 10, index)).flat()
const lasting = (length) => (from) => turn(from, from + length)

// For a log-normal with a median of 35 s and a sigma of 1.5, from tables of the normal.
const LASTS_60_S = 0.3597
const LASTS_120_S = 0.2057

describe("with nothing learnt", () => {
  it("has no forecast unless an agent works", () => {
    expect(forecastAt(1, [])).toBeNull()
    expect(forecastAt(2, turn(0, 1))).toBeNull()
    expect(forecastAt(2, [prompt(0), block(1)])).toBeNull()
    const { state } = replay([prompt(0)])
    expect(chanceOfQuiet(state, defaultSettings, at(61), 60)).toBeNull()
  })

  it("is the prior, given the age of the wait", () => {
    const chance = expect.closeTo(LASTS_60_S, 3)
    expect(forecastAt(0, [prompt(0)])).toEqual({ seconds: 60, chance, likelyWaitMs: 35_000, waitsSeen: 0 })
    expect(forecastAt(1, [prompt(0), act(0.5)]).chance).toBeCloseTo(LASTS_120_S / LASTS_60_S, 3)
  })

  it("follows the settings", () => {
    const view = forecastAt(0, [prompt(0)], { forecast: { priorMedianSeconds: 200, horizonSeconds: 200 } })
    expect(view).toMatchObject({ seconds: 200, chance: expect.closeTo(0.5, 5), likelyWaitMs: 200_000 })
  })

  it("multiplies the chances of the agents that work, and leaves out one that is blocked", () => {
    const events = [
      prompt(0),
      prompt(1, { session: "b" }),
      prompt(1, { session: "c" }),
      block(1, { session: "c" }),
    ]
    expect(forecastAt(1, events).chance).toBeCloseTo(LASTS_120_S, 3)
  })
})

describe("learning", () => {
  it("comes to expect long waits, or short ones", () => {
    const after = (length) => forecastAt(400, [habit(40, lasting(length)), prompt(400)])
    expect(after(5).chance).toBeGreaterThan(0.75)
    expect(after(0.2).chance).toBeLessThan(0.6 * LASTS_60_S)
    expect(after(5).likelyWaitMs).toBeGreaterThan(120_000)
    expect(after(5).waitsSeen).toBe(40)
  })

  it("tells by the steps which waits go on", () => {
    const begin = (from, action) => [prompt(from), ...[0.1, 0.15, 0.2].map((n) => act(from + n, { action }))]
    const history = habit(80, (from, index) =>
      index % 2 ? [...begin(from, "read"), stop(from + 2)] : [...begin(from, "shell"), stop(from + 0.6)],
    )
    const after = (action) => forecastAt(800.25, [history, begin(800, action)]).chance
    expect(after("read") - after("shell")).toBeGreaterThan(0.4)
  })

  it("forgets slowly: ten waits do not undo a habit, but a few hundred do", () => {
    const old = habit(3_000, lasting(1.2))
    const after = (count) =>
      forecastAt(30_000 + count * 10, [old, habit(count, lasting(0.5), 30_000), prompt(30_000 + count * 10)])
        .chance
    expect(after(10)).toBeGreaterThan(0.8)
    expect(after(600)).toBeLessThan(0.25)
  })

  it("judges a turn without steps as if no turn had shown any", () => {
    const events = simulate({ seed: 3, days: 3 })
    const now = events.at(-1).at + 600_000
    const chanceAfter = (history) =>
      fold([...history, { ...prompt(0), at: now - 90_000 }], { now }).view.forecast
    expect(chanceAfter(events)).toEqual(chanceAfter(events.filter(({ type }) => type !== "agent.acted")))
  })

  it("counts a wait at each stop or block", () => {
    expect(waitsSeen([prompt(0), block(1), answer(2), stop(3)])).toBe(2)
    expect(waitsSeen([prompt(0), block(1), act(2, { tookMs: 30_000 }), stop(3)])).toBe(2)
  })

  it.each([
    ["lapsed", [prompt(0), act(1), stop(200)]],
    ["lapsed and took up again", [prompt(0), act(1), act(200), act(201), stop(202)]],
    ["slept", [prompt(0), act(1), sleep(2), act(10), stop(12)]],
    ["was closed with its session", [prompt(0), act(2), sessionEnd(2)]],
    ["was cut off by the next prompt", [prompt(0), act(2), prompt(2)]],
    ["ended for no known reason", [prompt(0), stop(2, { outcome: "unknown" })]],
  ])("neither learns from nor scores a turn that %s", (_, events) => {
    expect(replay(events).state.forecast.model).toEqual(replay([]).state.forecast.model)
    expect(checkForecast(events).n).toBe(0)
  })
})

describe("on rough simulated days", () => {
  const events = inOrder(simulate({ seed: 7, days: 4, sessions: 4, faults: ROUGH }))
  const moments = events.filter((_, index) => index % 400 === 0).map((event) => event.at + 1_000)

  it.each([{}, { priorSigma: 0.1, priorMedianSeconds: 1 }, { priorSigma: 0.1, priorMedianSeconds: 3_600 }])(
    "keeps a small state that survives JSON, and chances that fall with the horizon, under %j",
    (forecast) => {
      for (const now of moments) {
        const { state, settings } = fold(events, { now, settings: { forecast } })
        const text = JSON.stringify(state.forecast)
        expect(JSON.parse(text)).toStrictEqual(state.forecast)
        expect(text.length).toBeLessThan(8_000)
        const chances = [0, 1, 60, 180, 3_600].map(
          (seconds) => chanceOfQuiet(state, settings, now, seconds) ?? 1,
        )
        expect(chances[0]).toBeCloseTo(1, 9)
        expect(chances.at(-1)).toBeGreaterThanOrEqual(0)
        for (const [index, chance] of chances.slice(1).entries())
          expect(chance).toBeLessThan(chances[index] + 1e-9)
      }
    },
  )

  it("stays small however many sessions are open", () => {
    const crowd = Array.from({ length: 200 }, (_, index) => prompt(index / 100, { session: `s${index}` }))
    expect(JSON.stringify(replay(crowd).state.forecast).length).toBeLessThan(8_000)
  })
})
