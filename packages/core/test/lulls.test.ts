import { describe, expect, it } from "vitest"
import { answer, atDesk, block, minutes, prompt, reportOf, stop, turn } from "./given.ts"

const b = { session: "b" }
const blockedTurn = (from, to) => [prompt(0, b), block(from, b), answer(to, b), stop(to, b)]

describe("a lull", () => {
  it.for([
    ["is desk time in which an agent worked", [atDesk(0, 10), turn(2, 5)], 3],
    ["is not time away from the desk", turn(0, 30), 5],
    ["counts once for agents side by side", [atDesk(0, 10), turn(0, 4), turn(2, 6, b)], 6],
    ["is not time in which the agent needed you", [prompt(0), block(1), answer(3), stop(4)], 2],
    ["is spoilt by another agent that needs you", [atDesk(0, 10), turn(0, 10), blockedTurn(2, 4)], 8],
    [
      "is not spoilt by an agent parked for 3 minutes while you are active",
      [atDesk(0, 20), turn(0, 20), blockedTurn(2, 18)],
      17,
    ],
    ["is spoilt by a long block if you were active nowhere else", [turn(0, 10), blockedTurn(1, 10)], 1],
    ["can come of a machine's turn while you sit", [atDesk(0, 10), turn(2, 5, { by: "machine" })], 3],
  ])("%s", ([, given, lull]) => expect(reportOf(given).lullMs).toBe(minutes(lull)))

  it("is long from a minute on", () => {
    expect(reportOf([turn(0, 0.5), turn(2, 3), turn(4, 7)])).toMatchObject({
      lullMs: minutes(4.5),
      longLulls: { atLeastMs: minutes(1), count: 2, totalMs: minutes(4) },
    })
  })

  it("is one lull across midnight", () => {
    expect(reportOf(turn(899.25, 900.75)).longLulls).toMatchObject({ count: 1, totalMs: minutes(1.5) })
  })

  it("follows its settings", () => {
    const settings = { turns: { parkMinutes: 10 }, report: { lullSeconds: 180 } }
    expect(reportOf([atDesk(0, 20), turn(0, 20), blockedTurn(2, 18)], { settings })).toMatchObject({
      lullMs: minutes(10),
      longLulls: { count: 1, totalMs: minutes(8) },
    })
  })
})
