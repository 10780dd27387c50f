import { describe, expect, it } from "vitest"
import { ACTIONS } from "../src/events/vocabulary.ts"
import { report, sumCounts } from "../src/internal.ts"
import { act, moveTo, prompt, replay, reportOf, stop, subagentStart, turn } from "./given.ts"

describe("counters", () => {
  it("count each action, prompts and subagents", () => {
    const steps = ACTIONS.flatMap((action, n) => Array.from({ length: n + 1 }, () => act(1, { action })))
    expect(reportOf([turn(0, 2), steps, subagentStart(1), turn(3, 4)]).counters).toEqual({
      ...Object.fromEntries(ACTIONS.map((action, n) => [action, n + 1])),
      prompt: 2,
      subagent: 1,
    })
  })

  it.for([0, 0.001])("count a start that is repeated %d minutes later once", (later) => {
    const given = [prompt(0), prompt(later), subagentStart(1), subagentStart(1 + later), stop(2)]
    expect(reportOf(given).counters).toMatchObject({ prompt: 1, subagent: 1 })
  })

  it("leave out a machine's prompts", () => {
    expect(reportOf(turn(0, 1, { by: "machine" }))).toMatchObject({ turns: 1, counters: { prompt: 0 } })
  })

  it("count a step outside any turn", () => {
    expect(reportOf([act(0, { action: "tab-edit" })]).counters["tab-edit"]).toBe(1)
  })

  it("count once on a day whose zone changed twice in one moment", () => {
    expect(
      reportOf(
        [turn(0, 9), moveTo(1, "Europe/Paris"), moveTo(2, "Asia/Tokyo"), moveTo(2, "Europe/Rome"), act(3)],
        { now: act(9).at },
      ).counters.read,
    ).toBe(1)
  })

  describe("are split", () => {
    const codex = { agent: "codex", session: "b" }
    const history = replay([
      [prompt(0, { project: "p" }), act(1), act(3), stop(9)],
      [prompt(0, { ...codex, project: "q" }), act(2, codex), stop(5, codex)],
    ])

    it("by agent", () => {
      expect(report(history).agents).toMatchObject([
        { agent: "claude", counters: { read: 2, prompt: 1 } },
        { agent: "codex", counters: { read: 1, prompt: 1 } },
      ])
      expect(report(history, { agent: "codex" })).toMatchObject({ turns: 1, counters: { read: 1 } })
    })

    it("by project, which a step takes from its turn", () => {
      expect(report(history).projects).toMatchObject([
        { project: "p", counters: { read: 2 } },
        { project: "q", counters: { read: 1 } },
      ])
      expect(report(history, { projects: ["p"] })).toMatchObject({ turns: 1, counters: { read: 2 } })
    })

    it("by session", () => {
      const reads = history.days[0].tallies.map((tally) => [tally.owner.session, sumCounts([tally]).read])
      expect(Object.fromEntries(reads)).toEqual({ a: 2, b: 1 })
    })
  })
})
