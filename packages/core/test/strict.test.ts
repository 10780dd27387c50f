import { describe, expect, it } from "vitest"
import { answerLock, inOrder, OUTDOOR_TASKS, reducers, replay, withDefaults } from "../src/internal.ts"
import { drawTask } from "../src/strict/tasks.ts"
import { decided } from "../src/testing/decided.ts"
import { at, atDesk, breakEnd, minutes, sleep, you } from "./given.ts"

const settings = { strict: { enabled: true } }
const context = { settings: withDefaults(settings), zone: "UTC", machine: "here" }
const all = reducers(context)
const event = (type, minute, fields) => ({ type, at: at(minute), ...fields })
const browser = event("surface.attached", -1, { surface: "browser", instance: "chrome-1" })
const browsing = (from, to) => atDesk(from, to, { surface: "browser" })
const tried = [
  event("strict.switched", -3, { isOn: true }),
  event("lock.started", -3, { task: "sky-thumb", until: at(17), isTrial: true }),
  event("lock.ended", -2, { by: "photo" }),
]

/** The ledger at a minute, with what the daemon would have added. */
const lived = (given, minute) => [...given.flat(), ...decided(given.flat(), at(minute), settings)]
const stateOf = (events, minute) =>
  inOrder(events)
    .filter((each) => each.at <= at(minute))
    .reduce(all.evolve, all.initial)
const viewAt = (given, minute) => all.view(stateOf(lived(given, minute), minute), at(minute)).strict
const locks = (given, minute) =>
  lived(given, minute)
    .filter(({ type, isTrial }) => type === "lock.started" && !isTrial)
    .map((each) => (each.at - at(0)) / minutes(1))
function answer(given, minute, way, more) {
  const state = stateOf(lived(given, minute), minute)
  return answerLock(
    state,
    { way, lockAt: state.strict.lock?.at, canJudge: true, ...more },
    at(minute),
    context,
  )
}
const day = [tried, browser, browsing(0, 200)]

describe("a lock", () => {
  it("comes after 35 minutes of desk time, and only with the extension there", () => {
    expect(locks(day, 40)).toEqual([35])
    expect(locks([tried, browsing(0, 50)], 50)).toEqual([])
    expect(viewAt(day, 20)).toMatchObject({ deskMs: minutes(20), leftMs: minutes(15), lock: null })
  })

  it("waits for a pause in typing", () => {
    const typing = Array.from({ length: 41 }, (_, n) =>
      you(34 + n / 20, { surface: "browser", typing: true }),
    )
    expect(locks([...day, typing], 40)).toEqual([36 + 5 / 60])
  })

  it("is put off by a real absence, and not by a seated minute", () => {
    expect(locks([tried, browser, browsing(0, 20), breakEnd(21), browsing(21, 60)], 50)).toEqual([36])
    expect(locks([tried, browser, browsing(0, 20), browsing(26, 70)], 70)).toEqual([61])
  })

  it("is lifted when you come back from an absence", () => {
    const given = [tried, browser, browsing(0, 36), you(44)]
    expect(viewAt(given, 43).lock).not.toBeNull()
    expect(viewAt(given, 44)).toMatchObject({ lock: null, deskMs: 0, points: 0 })
  })

  it("ends after 20 minutes, asleep or not, and leaves a respite", () => {
    expect(viewAt([tried, browser, browsing(0, 36), sleep(36)], 55).lock).toBeNull()
    expect(locks(day, 80)).toEqual([35, 70])
  })

  it("gives way to a meeting, which ends by itself", () => {
    const given = [...day, event("hold.started", 36, { hold: "meeting", until: at(96) })]
    expect(viewAt(given, 36).lock).toBeNull()
    expect(locks(given, 100)).toEqual([35, 96])
  })

  it("ends when the quiet hours begin, and does not come in them", () => {
    const given = [tried, browser, browsing(740, 900)]
    expect(locks(given, 900)).toEqual([775])
    expect(viewAt(given, 780.5).lock).toBeNull()
  })

  it("takes the place of a gentle offer", () => {
    expect(lived(day, 54).filter(({ type }) => type === "break.offered")).toEqual([])
  })
})

describe("the ways out", () => {
  it("a photo earns points, and restarts both clocks", () => {
    const given = [...day, answer(day, 37.5, "photo").events]
    expect(viewAt(given, 38)).toMatchObject({ lock: null, points: 10, streak: 1 })
    expect(all.view(stateOf(lived(given, 40), 40), at(40)).clock.stretchMs).toBe(minutes(2))
    expect(locks(given, 80)).toEqual([35, 73])
  })

  it("there is one snooze a break", () => {
    const given = [...day, answer(day, 36, "snooze").events]
    expect(locks(given, 45)).toEqual([35, 41])
    expect(answer(given, 42, "snooze").refusal).toContain("had its snooze")
    expect(answer(given, 42, "photo", { lockAt: at(35) }).refusal).toContain("over")
  })

  it("there are two skips a day, which cost points and the streak", () => {
    const given = [...day, answer(day, 36, "photo").events]
    expect(viewAt(given, 72)).toMatchObject({ skipsLeft: 2, skipCost: 10, streak: 1 })
    for (const minute of [72, 108]) given.push(answer(given, minute, "skip").events)
    expect(viewAt(given, 109)).toMatchObject({ skipsLeft: 0, points: 0, streak: 0 })
    expect(answer(given, 144, "skip").refusal).toContain("spent")
    expect(viewAt(given, 24 * 60).skipsLeft).toBe(2)
  })

  it("a walk stands in only where no photo can be judged, and begins anew if you stay", () => {
    expect(answer(day, 36, "walk").refusal).toContain("photo")
    const walk = answer(day, 36, "walk", { canJudge: false }).events
    const given = [tried, browser, browsing(0, 39), walk]
    expect(viewAt(given, 42).lock.walkUntil).toBe(at(43))
    expect(viewAt(given, 43.1)).toMatchObject({ lock: null, points: 10 })
  })
})

it("begins with a trial, and locks no more if that is left", () => {
  const given = [browser, browsing(0, 100)]
  expect(viewAt(given, 1)).toMatchObject({ stage: "trial", lock: { at: at(0), isTrial: true } })
  given.push(answer(given, 1, "leave-trial").events)
  expect(viewAt(given, 99)).toMatchObject({ stage: "untried", lock: null, skipsLeft: 2 })
})

it("draws every task, and never the last one again", () => {
  const drawn = new Set(Array.from({ length: 200 }, (_, n) => drawTask(at(n), "sky-thumb").id))
  expect([drawn.size, drawn.has("sky-thumb")]).toEqual([OUTDOOR_TASKS.length - 1, false])
})

it("is left out of a replay", () => {
  const options = { now: at(100), zone: "UTC" }
  const gentle = replay(browsing(0, 100), options)
  expect(gentle.offers.length).toBeGreaterThan(0)
  expect(replay(lived([tried, browser, browsing(0, 100)], 100), { ...options, settings })).toEqual(gentle)
})
