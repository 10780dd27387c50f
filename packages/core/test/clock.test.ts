import { describe, expect, it } from "vitest"
import { report } from "../src/index.ts"
import {
  act,
  answer,
  at,
  atDesk,
  block,
  breakEnd,
  lock,
  minutes,
  prompt,
  replay,
  reportOf,
  saved,
  sleep,
  stop,
  turn,
  typed,
  you,
} from "./given.ts"

const machine = { by: "machine" }
const guessed = { estimated: true }

// Each row ends with the minutes at the desk, and those of the longest stretch.
const check = ([, given, desk, longest]) =>
  expect(reportOf(given)).toMatchObject({ deskMs: minutes(desk), longestStretchMs: minutes(longest) })

describe("desk time", () => {
  it.for([
    ["runs for 60 s after a sign of you", [you(0)], 1, 1],
    ["is the union of what signs give", [you(0), you(0.5)], 1.5, 1.5],
    [
      "is one clock for all surfaces",
      [typed(0), you(0.5, { surface: "browser" }), saved(1), turn(1.5, 1.6)],
      2.5,
      2.5,
    ],
    ["runs while an agent that you prompted works", turn(0, 3), 3, 3],
    ["runs for at most 5 minutes of watching", turn(0, 30), 5, 5],
    ["runs for 5 minutes more after a sign while you watch", [turn(0, 30), you(4)], 9, 9],
    ["stops when the agent blocks", [prompt(0), block(2), stop(30)], 2, 2],
    ["runs again from your answer", [prompt(0), block(2), answer(30), stop(33)], 5, 3],
    ["is not prolonged by a turn that gave no further sign", [prompt(0)], 1, 1],
    ["is not prolonged by a lapsed turn that takes up again", [prompt(0), act(900)], 1, 1],
    ["does not come of a machine's prompt", turn(0, 3, machine), 0, 0],
    [
      "does not come of a guessed answer in a headless run",
      [prompt(0, machine), block(1, guessed), answer(2, guessed), stop(3)],
      0,
      0,
    ],
    ["is not prolonged by a machine's turn", [you(0), turn(0.5, 9, machine)], 1, 1],
    ["stops when you lock the screen", [turn(0, 9), lock(2)], 2, 2],
    ["runs until the machine sleeps, and not during sleep", [prompt(0), sleep(3), stop(500)], 3, 3],
    [
      "goes on when another machine sleeps",
      [turn(0, 3, { machine: "laptop" }), sleep(1, { machine: "server" })],
      3,
      3,
    ],
    [
      "stops at a lock that followed an approval learnt of later",
      [prompt(0), block(1), lock(3), act(9, { tookMs: minutes(7) }), stop(9)],
      2,
      2,
    ],
    [
      "is not counted twice for an approval learnt of after a break",
      [prompt(0), block(1), atDesk(1, 10), breakEnd(11), act(12, { tookMs: minutes(10) }), stop(12)],
      11,
      10,
    ],
  ])("%s", check)

  it("is the union of three windows, each part credited to the project of the sign before it", () => {
    const history = replay([
      typed(0, { project: "p" }),
      typed(0.25, { project: "q" }),
      typed(0.5, { project: "r" }),
    ])
    const deskOf = (project) => report(history, { projects: [project] }).deskMs
    expect(report(history).deskMs).toBe(minutes(1.5))
    expect(["p", "q", "r"].map(deskOf)).toEqual([15_000, 15_000, 60_000])
  })

  it("follows its settings", () => {
    const settings = { clock: { signSeconds: 30, watchMinutes: 2, pauseMinutes: 60 } }
    expect(reportOf([you(0), turn(30, 40)], { settings }).longestStretchMs).toBe(minutes(2.5))
  })
})

describe("a stretch", () => {
  it.for([
    ["outlasts a pause of under 5 minutes, which is not desk time", [you(0), you(5.9)], 2, 2],
    ["ends with a pause of 5 minutes", [you(0), you(6)], 2, 1],
    ["ends with a finished break", [atDesk(0, 10), breakEnd(11), atDesk(11, 15)], 14, 10],
    ["leaves a break out of desk time", [turn(0, 9), breakEnd(3)], 2, 2],
    [
      "outlasts a break that was left at once",
      [atDesk(0, 10), breakEnd(9.5, { seconds: 3 }), atDesk(10, 15)],
      15,
      15,
    ],
    ["of only prompts takes in a pause of under 15 minutes", [turn(0, 1), turn(15.9, 16)], 16.9, 16.9],
    [
      "of only prompts takes in a pause before an answer",
      [prompt(0), block(1), answer(10), stop(11)],
      11,
      11,
    ],
    ["of only prompts ends with a pause of 15 minutes", [turn(0, 1), turn(16, 17)], 2, 1],
    [
      "with other signs ends after 5 minutes, though a prompt follows",
      [you(0), turn(0.5, 1), turn(10, 11)],
      2.5,
      1.5,
    ],
    [
      "of only prompts takes in no pause that you spent locked out",
      [turn(0, 1), lock(2), turn(10, 11)],
      2,
      1,
    ],
  ])("%s", check)

  it("starts afresh when you return from 10 minutes away", () => {
    const given = [atDesk(0, 45), you(55)]
    const stretchAt = (minute) => replay(given, { now: at(minute) }).view.clock.stretchMs
    expect([30, 49, 50, 55.5].map(stretchAt)).toEqual([30, 45, 0, 0.5].map(minutes))
  })
})
