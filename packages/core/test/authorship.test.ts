import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { advance, defaultSettings, reducers, sumBy } from "../src/internal.ts"
import { act, at, replay, reportOf, typed } from "./given.ts"

const DAY = 24 * 60
const changing =
  (make, usual) =>
  (minute, linesAdded, linesRemoved = 0, fields = {}) =>
    make(minute, { project: "p", file: "f", ...usual, linesAdded, linesRemoved, ...fields })
const writes = changing(act, { action: "edit" })
const tabs = changing(act, { action: "tab-edit" })
const types = changing(typed, {})
const reloads = changing(typed, { type: "editor.edited" })
const pastes = changing(typed, { type: "editor.pasted", size: "large" })
const completes = changing(typed, { type: "editor.completed" })
const commit = (minute, project = "p") => ({ type: "git.acted", at: at(minute), action: "commit", project })

const rowsOf = (page, events, options) => replay(events, options).days.flatMap((day) => day[page])
function totals(events, ...names) {
  const rows = rowsOf("written", events)
  return names.map((name) => sumBy(rows, (row) => row[name]))
}

describe("lines by you, by an agent and unknown", () => {
  it.each([
    ["an agent writes 20 and you type 5", [writes(0, 20), reloads(0.01, 20), types(0.1, 5)], [5, 20, 0]],
    ["the editor sees the write first", [reloads(0, 20), writes(0.01, 20)], [0, 20, 0]],
    ["a reload spans untouched lines", [reloads(0, 302, 298), writes(0.01, 6, 2)], [0, 6, 0]],
    ["one reload shows two edits", [writes(0, 4), writes(0.01, 6, 1), reloads(0.02, 50, 41)], [0, 10, 0]],
    ["a write comes in pieces", [reloads(0, 8), reloads(0.1, 12), writes(0.2, 20)], [0, 20, 0]],
    ["the file grows beyond the claim", [writes(0, 20), reloads(0.01, 20), pastes(0.1, 7)], [0, 20, 7]],
    ["a tab edit looks like a paste", [pastes(0, 2), tabs(0.01, 3, 1)], [0, 3, 0]],
    ["a completion is accepted", [completes(0, 4), pastes(0.01, 4)], [0, 4, 0]],
    ["nobody claims large edits", [reloads(0, 500), pastes(1, 30), act(1.01)], [0, 0, 530]],
    ["another file changes", [writes(0, 20), reloads(0.01, 20, 0, { file: "g" })], [0, 20, 20]],
    ["the editor reloads two writes late", [writes(0, 20), writes(1, 5, 2), reloads(9, 40, 17)], [0, 25, 0]],
    ["it reloads an old write with a new one", [writes(0, 20), writes(1, 5), reloads(1.01, 25)], [0, 25, 0]],
    ["the file was opened between two writes", [writes(0, 20), writes(9, 5), reloads(10, 5)], [0, 25, 0]],
    ["the file changes otherwise a minute later", [writes(0, 20), reloads(1, 7)], [0, 20, 7]],
    ["as much again comes after the reload", [writes(0, 20), reloads(1, 20), reloads(2, 20)], [0, 20, 20]],
    ["you paste as much later", [writes(0, 20), pastes(1, 20)], [0, 20, 20]],
    ["the agent works from elsewhere", [reloads(0, 9), writes(0.01, 9, 0, { project: "q" })], [0, 9, 0]],
    ["midnight parts the two reports", [reloads(899.99, 20), writes(900.01, 20)], [0, 0, 20]],
    ["the edit failed", [writes(0, 20, 0, { action: "tool-failure" })], [0, 0, 0]],
  ])("when %s", (_, events, lines) => expect(totals(events, "you", "agent", "unknown")).toEqual(lines))
})

describe("an agent's lines after 24 hours", () => {
  it.each([
    ["nothing is removed", [], [20, 20]],
    ["you delete 5", [types(60, 0, 5)], [20, 15]],
    ["you add 20 and then delete 10", [types(30, 20), types(60, 0, 10)], [20, 15]],
    ["more goes than was written", [reloads(60, 0, 90)], [20, 0]],
    ["hook and editor tell of one removal", [reloads(60, 30, 35), writes(60.01, 0, 5)], [20, 15]],
    ["the agent rewrites half", [writes(120, 10, 10)], [30, 20]],
    ["lines go from another file", [types(60, 0, 5, { file: "g" })], [20, 20]],
    ["lines go after a day", [types(DAY + 1, 0, 5)], [20, 20]],
  ])("when %s", (_, later, lines) => expect(totals([writes(0, 20), later], "aged", "kept")).toEqual(lines))

  it("are not judged sooner", () => {
    expect(rowsOf("written", [writes(0, 20)], { now: at(DAY - 1) })).toMatchObject([{ agent: 20, aged: 0 }])
  })

  it("add no working day to a report", () => {
    expect(reportOf([writes(0, 20)]).days.map(({ date }) => date)).toEqual(["2026-01-05"])
  })

  it("are followed in bounded state", () => {
    const sizeAfter = (length) => {
      const events = Array.from({ length }, (_, n) => writes(n / 1e5, 1, 0, { file: `file-${n * 7919}` }))
      const { young, bursts } = replay(events).state.authorship
      return young.shelves.flat().length + bursts.length
    }
    expect(sizeAfter(5_000)).toBeLessThan(2_100)
  })
})

describe("commits", () => {
  const typing = Array.from({ length: 300 }, (_, n) => types(n / 30, Number(n % 10 === 0), 0, { edits: 5 }))

  it("hold their project's lines and mean focus since the one before, once for all windows", () => {
    const events = [
      typing,
      writes(12, 8),
      commit(15),
      commit(15.01),
      commit(16, "q"),
      writes(20, 3),
      commit(DAY),
    ]
    const scores = rowsOf("focus", events).map(({ focus }) => focus)
    const focus = Math.round(sumBy(scores, (score) => score) / scores.length)
    expect(rowsOf("commits", events)).toEqual([
      { at: at(15), project: "p", you: 30, agent: 8, unknown: 0, focus },
      { at: at(16), project: "q", you: 0, agent: 0, unknown: 0, focus: null },
      { at: at(DAY), project: "p", you: 0, agent: 3, unknown: 0, focus: null },
    ])
  })

  const of = (minute, ...files) => [
    ...files.map((file) => ({ type: "git.committed", at: at(minute) - 1, file, project: "p" })),
    { ...commit(minute), files: files.length },
  ]
  const agentsLines = (events) => rowsOf("commits", events).map(({ agent }) => agent)

  it("are told apart by their files when they follow each other at once", () => {
    const work = ["f", "g", "h"].map((file, index) => writes(0, 10 * 2 ** index, 0, { file }))
    expect(agentsLines([work, of(1, "f"), of(1.05, "g"), of(10, "h")])).toEqual([10, 20, 40])
  })

  it("get nothing of the many files that are never committed", () => {
    const scratch = Array.from({ length: 300 }, (_, n) => [writes(n, 9, 0, { file: `s${n}` }), writes(n, 1)])
    expect(agentsLines([...scratch, of(400, "f")])).toEqual([300])
  })

  it("hold only the lines of their own files, where those are told, and leave the rest to a later one", () => {
    const work = [writes(0, 8), types(1, 2), writes(2, 30, 0, { file: "g" }), pastes(3, 4, 0, { file: "h" })]
    const events = [work, of(5, "f"), of(5.01, "f"), writes(6, 1), of(7, "g"), commit(8), of(9, "h")]
    expect(rowsOf("commits", events).map(({ you, agent, unknown }) => [you, agent, unknown])).toEqual([
      [2, 8, 0],
      [0, 30, 0],
      [0, 1, 4],
      [0, 0, 0],
    ])
  })

  it.each([
    [{ commits: false }, [1, 0]],
    [{ enabled: false }, [0, 0]],
  ])("follow the setting %o", (authorship, counts) => {
    const rows = (page) => rowsOf(page, [types(0, 1), commit(1)], { settings: { authorship } })
    expect([rows("written").length, rows("commits").length]).toEqual(counts)
  })
})

it("never counts more than was reported, and goes on from any snapshot", () => {
  const steps = fc.array(
    fc.record({
      make: fc.constantFrom(writes, tabs, types, reloads, pastes, completes, (minute) => commit(minute)),
      gap: fc.constantFrom(0.01, 0.01, 0.1, 1, 70, 899.9),
      added: fc.nat(30),
      removed: fc.nat(30),
      file: fc.constantFrom("f", "g"),
      project: fc.constantFrom("p", "q"),
    }),
    { maxLength: 40, size: "max" },
  )
  const all = reducers({ settings: defaultSettings, zone: "UTC" })
  const holds = (plan, cut) => {
    let minute = 0
    const events = plan.map(({ make, gap, added, removed, ...place }) => {
      minute += gap
      return make(minute, added, removed, place)
    })
    const rows = rowsOf("written", events, { now: at(minute + 2 * DAY) })
    const sum = (name) => sumBy(rows, (row) => row[name])
    const reported = (...kinds) => sumBy(plan, ({ make, added }) => (kinds.includes(make) ? added : 0))
    expect(sum("you")).toBe(reported(types))
    expect(sum("agent")).toBeLessThanOrEqual(reported(writes, tabs, completes))
    expect(sum("unknown")).toBeLessThanOrEqual(reported(reloads, pastes))
    expect(sum("aged")).toBe(reported(writes, tabs, completes))
    for (const row of rows)
      expect(Math.min(row.agent, row.unknown, row.kept, row.aged - row.kept)).toBeGreaterThanOrEqual(0)

    const snapshot = JSON.parse(JSON.stringify(advance(all, all.initial, events.slice(0, cut), [])))
    const { authorship } = advance(all, all.initial, events, [])
    expect(advance(all, snapshot, events.slice(cut), []).authorship).toEqual(authorship)
  }
  fc.assert(fc.property(steps, fc.nat(40), holds), { seed: 7, numRuns: 60 })
})
