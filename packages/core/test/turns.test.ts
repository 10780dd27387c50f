import { describe, expect, it } from "vitest"
import {
  act,
  answer,
  at,
  block,
  logged,
  minutes,
  prompt,
  reportOf,
  seen,
  sessionEnd,
  sleep,
  stop,
  subagentEnd,
  subagentStart,
  turn,
  turnsOf,
} from "./given.ts"

const DAY = 24 * 60
const check = (_name, given, ...then) => expect(turnsOf(given)).toMatchObject(then)

describe("a turn", () => {
  it.for([
    ["opens at a prompt and ends at the stop", turn(0, 4), logged(0, 4, 4, 0, "done")],
    ["keeps its outcome", [prompt(0), stop(2, { outcome: "failed" })], logged(0, 2, 2, 0, "failed")],
    [
      "is blocked while it waits on you",
      [prompt(0), block(1), answer(4), stop(6)],
      logged(0, 6, 3, 3, "done"),
    ],
    [
      "is blocked from the first of two asks",
      [prompt(0), block(1), block(2), answer(4), stop(6)],
      logged(0, 6, 3, 3, "done"),
    ],
    [
      "is blocked until a stop that comes instead of an answer",
      [prompt(0), block(1), stop(3, { outcome: "interrupted" })],
      logged(0, 3, 1, 2, "interrupted"),
    ],
    [
      "was approved when its next tool began",
      [prompt(0), block(1), act(5, { tookMs: minutes(3) }), stop(6)],
      logged(0, 6, 5, 1, "done"),
    ],
    [
      "stays blocked when a tool that was already running ends",
      [prompt(0), block(2), act(3, { tookMs: minutes(2) }), answer(5), stop(6)],
      logged(0, 6, 3, 3, "done"),
    ],
    ["counts a repeated start once", [prompt(0), prompt(5 / 60), stop(2)], logged(0, 2, 2, 0, "done")],
    ["counts a repeated stop once", [prompt(0), stop(2), stop(2.01)], logged(0, 2, 2, 0, "done")],
    [
      "ends at its last sign when the next prompt comes without a stop",
      [prompt(0), act(1), turn(9, 10)],
      logged(0, 1, 1, 0, "unknown"),
      logged(9, 10, 1, 0, "done"),
    ],
    [
      "ends at its last sign when its session closes",
      [prompt(0), act(1), sessionEnd(9)],
      logged(0, 1, 1, 0, "unknown"),
    ],
    ["is not made by steps, answers or a stop alone", [act(0), block(1), answer(2), stop(3)]],
  ])("%s", (row) => check(...row))

  it("has no end while it runs", () => {
    expect(turnsOf([prompt(0)], { now: at(7) })).toMatchObject([logged(0, null, 7, 0, null)])
  })

  it("marks a wait that was only estimated", () => {
    const given = [prompt(0), block(1, { estimated: true }), answer(3), block(4), answer(5), stop(6)]
    expect(reportOf(given)).toMatchObject({ waitedMs: minutes(3), estimatedWaitedMs: minutes(2) })
  })
})

describe("a turn with subagents", () => {
  const y = { subagent: "y" }
  it.for([
    [
      "ends when the last of them ends",
      [prompt(0), subagentStart(1), subagentStart(1, y), stop(2), subagentEnd(5), subagentEnd(8, y)],
      logged(0, 8, 8, 0, "done"),
    ],
    [
      "ends at the stop if that is later",
      [prompt(0), subagentStart(1), subagentEnd(2), stop(5)],
      logged(0, 5, 5, 0, "done"),
    ],
    [
      "ends at once when you interrupt it",
      [prompt(0), subagentStart(1), stop(2, { outcome: "interrupted" }), subagentEnd(9)],
      logged(0, 2, 2, 0, "interrupted"),
    ],
    [
      "ends at its last sign if one never reports its end",
      [prompt(0), subagentStart(1), stop(2), act(4, { subagent: "x" })],
      logged(0, 4, 4, 0, "done"),
    ],
    [
      "ignores the end of one that never started",
      [prompt(0), subagentStart(1), stop(2), subagentEnd(3, y), subagentEnd(5)],
      logged(0, 5, 5, 0, "done"),
    ],
    [
      "is not unblocked by another's step",
      [prompt(0), block(1), act(2, y), answer(4), stop(5)],
      logged(0, 5, 2, 3, "done"),
    ],
    [
      "is unblocked when the one that asked ends",
      [prompt(0), subagentStart(1, y), block(2, y), subagentEnd(3, y), act(6), stop(9)],
      logged(0, 9, 8, 1, "done"),
    ],
  ])("%s", (row) => check(...row))
})

describe("silence", () => {
  it.for([
    ["of over 60 minutes lapses a turn at its last sign", [prompt(0), act(3)], logged(0, 3, 3, 0, "unknown")],
    ["is not made work by a late stop", [prompt(0), act(3), stop(64)], logged(0, 3, 3, 0, "unknown")],
    ["of less is work", [prompt(0), act(3), stop(62)], logged(0, 62, 62, 0, "done")],
    ["is broken by any sign of life", [prompt(0), seen(50), stop(100)], logged(0, 100, 100, 0, "done")],
    [
      "is left out when the turn works again",
      [prompt(0), act(3), act(200), stop(202)],
      logged(0, 202, 5, 0, "done"),
    ],
    [
      "is left out when the turn starts a subagent",
      [prompt(0), act(3), subagentStart(200), subagentEnd(201), stop(202)],
      logged(0, 202, 5, 0, "done"),
    ],
    [
      "is waiting if a block is answered after it",
      [prompt(0), block(3), answer(200), stop(202)],
      logged(0, 202, 5, 197, "done"),
    ],
    ["is not waiting if no answer comes", [prompt(0), block(3)], logged(0, 3, 3, 0, "unknown")],
    [
      "of over a day is final",
      [prompt(0), act(3), act(DAY + 4), stop(DAY + 5)],
      logged(0, 3, 3, 0, "unknown"),
    ],
  ])("%s", (row) => check(...row))

  it("lapses a turn as soon as the setting says", () => {
    const settings = { turns: { lapseMinutes: 10 } }
    expect(turnsOf([prompt(0), act(3)], { settings, now: at(14) })).toMatchObject([
      logged(0, 3, 3, 0, "unknown"),
    ])
  })

  it("does not cut short a turn that takes up again after its first day is settled", () => {
    const given = [prompt(0), act(DAY - 60), act(DAY - 59), act(2 * DAY - 120), stop(2 * DAY - 118)]
    expect(turnsOf(given)).toMatchObject([logged(0, 2 * DAY - 118, 3, 0, "done")])
  })
})

describe("sleep", () => {
  it.for([
    [
      "is not work, however short",
      [prompt(0), act(4), sleep(5), act(25), stop(27)],
      logged(0, 27, 7, 0, "done"),
    ],
    [
      "ends a turn that never takes up again",
      [prompt(0), act(5), sleep(5), stop(540)],
      logged(0, 5, 5, 0, "unknown"),
    ],
    ["is not waiting", [prompt(0), block(2), sleep(5), answer(540), stop(541)], logged(0, 541, 3, 3, "done")],
    [
      "is not waiting for a turn that had already lapsed",
      [prompt(0), block(2), sleep(92), answer(540), stop(541)],
      logged(0, 541, 3, 90, "done"),
    ],
    [
      "leaves other machines' turns alone",
      [turn(0, 9, { machine: "server" }), sleep(5, { machine: "laptop" })],
      logged(0, 9, 9, 0, "done"),
    ],
  ])("%s", (row) => check(...row))
})

describe("sessions", () => {
  it("run side by side: their work is summed, and their wall time is its union", () => {
    expect(reportOf([turn(0, 10), turn(5, 20, { session: "b" })])).toMatchObject({
      turns: 2,
      agentWorkedMs: minutes(25),
      agentWallMs: minutes(20),
    })
  })

  it("of two agents are apart even with the same id", () => {
    expect(turnsOf([turn(0, 10), turn(1, 2, { agent: "codex" })])).toMatchObject([
      { agent: "claude", workedMs: minutes(10) },
      { agent: "codex", workedMs: minutes(1) },
    ])
  })
})
