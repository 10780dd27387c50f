import { describe, expect, it } from "vitest"
import { hashId, inOrder } from "../src/internal.ts"
import { act, answer, at, block, logged, prompt, reportOf, stop, turn, turnsOf } from "./given.ts"

describe("events", () => {
  it("are folded by their time, so a late one takes its place", () => {
    expect(turnsOf([prompt(0), stop(6), answer(4), block(1)])).toMatchObject([logged(0, 6, 3, 3, "done")])
  })

  it("of one moment go resume, end, next start", () => {
    expect(inOrder([prompt(1), stop(1), answer(1)])).toEqual([answer(1), stop(1), prompt(1)])
    expect(turnsOf([turn(1, 3), turn(0, 1)])).toMatchObject([
      logged(0, 1, 1, 0, "done"),
      logged(1, 3, 2, 0, "done"),
    ])
  })

  it("of one moment and type go by their text", () => {
    const [edit, shell] = [act(1, { action: "edit" }), act(1, { action: "shell" })]
    expect(inOrder([shell, edit])).toEqual([edit, shell])
  })

  it("dated after now wait", () => {
    expect(turnsOf([turn(0, 5), turn(6, 7)], { now: at(3) })).toMatchObject([logged(0, null, 3, 0, null)])
    expect(turnsOf(turn(0, 5), { now: at(5) })).toMatchObject([logged(0, 5, 5, 0, "done")])
  })

  it("make no negative span when the clock steps back 3 hours inside a turn", () => {
    expect(turnsOf([prompt(0), act(1), act(-178), stop(-177)])).toMatchObject([logged(0, 1, 1, 0, "unknown")])
  })

  it("add no work when the clock steps on 3 hours inside a turn", () => {
    expect(turnsOf([prompt(0), act(1), act(182), stop(183)])).toMatchObject([logged(0, 183, 2, 0, "done")])
  })
})

describe("an id", () => {
  it("counts once within a UTC day, across machines, at its first time", () => {
    const first = act(1, { id: "1", machine: "server" })
    expect(inOrder([act(2, { id: "1", machine: "laptop" }), first, first])).toEqual([first])
  })

  it("counts again on another day", () => {
    expect(reportOf([act(0, { id: "1" }), act(24 * 60, { id: "1" })]).counters.read).toBe(2)
  })

  it("is not needed: equal lines without one all count", () => {
    expect(reportOf([act(0), act(0)]).counters.read).toBe(2)
  })

  it("is hashed as every release has hashed it", () => {
    expect(["", "toolu_01", "é😀"].map(hashId)).toMatchInlineSnapshot(`
      [
        "ab3e7c0bcb1133bf",
        "698200fc17fa62d3",
        "f5efd014772d30a8",
      ]
    `)
  })
})
