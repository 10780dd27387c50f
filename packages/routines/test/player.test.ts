import { expect, it } from "vitest"
import { BUILT_IN, findIn, nextStep, scriptOf, startPlayer, togglePause, viewPlayer } from "../src/index.ts"

const playing = (id, at = 0) => startPlayer(scriptOf(findIn(BUILT_IN, id), BUILT_IN), at)

it("moves through the steps with time, and stops at the end", () => {
  const player = playing("neck", 500)
  expect(viewPlayer(player, 15_499)).toMatchObject({ state: "playing", index: 0, stepLeftMs: 1 })
  expect(viewPlayer(player, 15_500)).toMatchObject({ index: 1, leftMs: 45_000, next: { pose: "neck-turn" } })
  expect(viewPlayer(player, 99_000)).toMatchObject({ state: "done", index: 3, playedMs: 60_000, progress: 1 })
})

it("counts no paused time", () => {
  const paused = togglePause(playing("neck"), 4_000)
  expect(viewPlayer(paused, 90_000)).toMatchObject({ state: "paused", playedMs: 4_000 })
  expect(viewPlayer(togglePause(paused, 90_000), 91_000)).toMatchObject({ state: "playing", playedMs: 5_000 })
})

it("counts no skipped time, and stays paused through a skip", () => {
  const skipped = nextStep(playing("shoulders"), 4_000)
  expect(viewPlayer(skipped, 5_000)).toMatchObject({ index: 1, leftMs: 29_000, playedMs: 5_000 })
  expect(viewPlayer(nextStep(skipped, 5_000), 9_000)).toMatchObject({ state: "done", playedMs: 5_000 })
  const paused = nextStep(togglePause(playing("shoulders"), 1_000), 2_000)
  expect(viewPlayer(paused, 9_000)).toMatchObject({ state: "paused", index: 1, stepLeftMs: 30_000 })
})

it.each([
  ["box-breathing", 2, "in", 0.5],
  ["box-breathing", 4, "hold", 1],
  ["box-breathing", 11, "out", 0.25],
  ["box-breathing", 12, "rest", 0],
  ["box-breathing", 17, "in", 0.25],
  ["physiological-sigh", 3, "topUp", 0.8],
  ["even-breathing", 5, "out", 1],
])("paces %s: after %d s it is at %s", (id, seconds, phase, fullness) => {
  expect(viewPlayer(playing(id), seconds * 1000).breath).toMatchObject({ phase, fullness })
})
