import { expect, it } from "vitest"
import { aged, BLANK, heard, sceneOf } from "../src/worker/memory.ts"

const [MINUTE, HOUR] = [60_000, 3_600_000]
const START = 100 * HOUR
const lock = { at: START, until: START + 20 * MINUTE, task: { ask: "Touch a leaf." }, walkUntil: null }
const stateAt = (now, more = {}) => ({ now, strict: { lock }, breaks: {}, notice: null, ...more })
const locked = heard(BLANK, stateAt(START), { wall: START, steady: 0 })
const leftOf = (memory) => sceneOf(memory).cover?.leftMs

it("lifts the cover after a sleep in which the steady clock stood still", () => {
  expect(leftOf(aged(locked, { wall: START + 19 * MINUTE, steady: 5 }))).toBe(MINUTE)
  expect(sceneOf(aged(locked, { wall: START + 9 * HOUR, steady: 5 })).cover).toBeNull()
})

it("keeps its deadline when the clock steps back, whatever the daemon then says", () => {
  const wall = START + 19 * MINUTE - 3 * HOUR
  const stepped = heard(locked, stateAt(wall), { wall, steady: 19 * MINUTE })
  expect(leftOf(stepped)).toBe(MINUTE)
  expect(sceneOf(aged(stepped, { wall: wall + MINUTE, steady: 19 * MINUTE })).cover).toBeNull()
})

it("ends a break on time when the clock steps back", () => {
  const breaks = { running: { startedAt: START, seconds: 90 } }
  const begun = heard({ ...BLANK, ownBreak: START }, stateAt(START, { breaks }), { wall: START, steady: 0 })
  const wall = START - 3 * HOUR
  expect(sceneOf(heard(begun, stateAt(wall, { breaks }), { wall, steady: 30_000 })).card.leftMs).toBe(MINUTE)
})

it("lets a way out that was taken without the daemon lift that lock and no later one", () => {
  const left = { ...locked, owed: { type: "act", action: "start-meeting" } }
  const now = { wall: START + HOUR, steady: HOUR }
  const next = { ...lock, at: now.wall, until: now.wall + MINUTE }
  expect(sceneOf(heard(left, stateAt(START), { wall: START, steady: 0 })).cover).toBeNull()
  expect(leftOf(heard(left, stateAt(now.wall, { strict: { lock: next } }), now))).toBe(MINUTE)
})
