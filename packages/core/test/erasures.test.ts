import { expect, it } from "vitest"
import { believedDay, withoutOutdated } from "../src/erasures/retention.ts"
import {
  corrections,
  correctionsInHindsight,
  DAY_MS,
  defaultSettings,
  erasedWithin,
  exclusionsOf,
  expiries,
  gapsIn,
  gatesOf,
  inOrder,
  isErased,
  replacements,
  sessionMark,
  withdrawal,
  withoutErased,
} from "../src/internal.ts"
import { act, at, block, prompt, replay, stop, subagentEnd, subagentStart, turnsOf } from "./given.ts"

const erasure = (fields = {}) => ({ at: at(999), cause: "command", from: 0, to: at(999), ...fields })

it("covers a project's sessions where an event names no project, up to a time", () => {
  const erasures = [erasure({ projects: ["p"], sessions: [sessionMark(act(0))] })]
  const events = [act(1), act(1, { project: "q" }), act(1, { session: "b" }), act(999, { project: "p" })]
  expect(events.map((event) => isErased(erasures, event))).toEqual([true, false, false, false])
})

const steps = (from, to, fields = {}) => Array.from({ length: to - from }, (_, n) => act(from + n, fields))

it.each([
  ["a long turn", [prompt(0), ...steps(1, 200), stop(200)]],
  ["a permission", [prompt(0), block(1), act(9, { tookMs: 60_000 }), stop(12)]],
  ["a permission after hours", [prompt(0), block(1), act(200), stop(202)]],
  ["a turn with no end", [prompt(0), ...steps(1, 25), prompt(30), ...steps(31, 34)]],
  ["a turn that takes up again", [prompt(0), ...steps(1, 5), ...steps(100, 105), stop(106)]],
  [
    "a subagent in the background",
    [prompt(0), subagentStart(1), stop(2), ...steps(3, 150, { subagent: "x" }), subagentEnd(150)],
  ],
])("keeps the times of %s when its steps go", (_, events) => {
  const counts = erasure({ only: "counts" })
  const kept = [...replacements([inOrder(events)], counts, { settings: defaultSettings })].flat()
  expect(turnsOf([...withoutErased(events, [counts]), ...kept])).toEqual(turnsOf(events))
  expect(kept.length).toBeLessThan(4 + events.length / 8)
})

it("lifts neither the day's cap nor an Esc", () => {
  const chat = { agent: "opencode", session: "a" }
  const sent = (minute) => ({ type: "continue.sent", at: at(minute), ...chat, reason: "idle", mark: "m" })
  const events = [prompt(0, chat), sent(11), sent(12), stop(13, { ...chat, outcome: "interrupted" })]
  const stateOf = (some) => replay(some, { now: at(30) }).state.continues
  const left = withoutErased(events, [erasure({ from: at(10) })])
  expect(stateOf(left)).toMatchObject({ sends: [], chats: [{ leave: "prompted" }] })
  const withdrawn = withdrawal(stateOf(events), new Set([sessionMark(chat)]), at(20))
  expect(stateOf([...left, ...withoutErased(withdrawn, [erasure()])])).toMatchObject({
    sends: [at(12), at(12)],
    chats: [],
  })
  expect(stateOf([...events, ...withdrawn]).sends).toHaveLength(2)
})

const clocksAt = (minute) => ({ machine: "a", now: at(minute), uptimeMs: 0 })
const room = () => ({ from: at(4), to: at(6) })
const erasedOnA = (fields) =>
  exclusionsOf([{ type: "history.erased", ...erasure({ ofMachine: "a", ...fields }), machine: "a" }], {
    own: "a",
    machines: ["a"],
    wasHere: () => true,
  })

it("gives back only the gap of an erasure from the future, also where a machine has added its chats", () => {
  const first = { type: "history.erased", ...erasure({ projects: ["p"], ofMachine: "a" }), machine: "b" }
  const lines = [
    { ...first, gaps: [[at(1), at(900)]] },
    { ...first, ofMachine: "b", sessions: ["more"] },
  ]
  const exclusions = exclusionsOf(lines, { own: "a", machines: ["a", "b"], wasHere: () => true })
  expect(corrections(exclusions, clocksAt(5), room)).toMatchObject([{ from: at(1), to: at(900) }])
})

it.each([
  ["command", at(6)],
  ["retention", at(999)],
])("gives a clock that is back among the unswept events of a %s the time that it needs", (cause, to) => {
  expect(corrections(erasedOnA({ cause, gaps: [] }), clocksAt(5), room)).toMatchObject([{ from: at(5), to }])
})

it("leaves no hole in an expiry, since only the furthest part of one counts", () => {
  const step = { since: at(1_000), misdated: [room()] }
  const liftsFor = (cause) => correctionsInHindsight(erasedOnA({ cause }), step, clocksAt(1_001))
  expect([liftsFor("command"), liftsFor("retention")]).toMatchObject([[room()], []])
})

it("notes the gap that follows an erasure, though it is short and many follow", () => {
  const found = [10, 12, 20, 30, 40, 50, 60, 70].map((minute) => ({ from: at(minute), to: at(minute) + 1 }))
  expect(gapsIn({ at: at(11), from: at(10), to: at(71) }, found)).toContainEqual([at(10) + 1, at(12)])
})

it("keeps out a chat's work of a pause that is over, when the clock has stepped back into it", () => {
  const lines = [
    { type: "recording.paused", at: at(10), cause: "command", id: "p", machines: ["a"] },
    { type: "recording.resumed", at: at(30), cause: "command", of: "p" },
    { type: "pause.moved", at: at(20), of: "p", from: at(5), to: at(5), stamped: [at(10), at(30)] },
  ].map((line) => ({ ...line, machine: "a" }))
  const exclusions = exclusionsOf(lines, { own: "a", machines: ["a"], wasHere: () => true })
  const session = sessionMark(prompt(15))
  const gate = gatesOf(
    { exclusions, withheld: new Map([[session, [{ machine: "a", session }]]]), now: at(25) },
    "a",
  )
  const events = [prompt(15), prompt(22), prompt(15, { session: "new" })]
  expect(events.map((event) => gate(event) !== undefined)).toEqual([true, false, false])
})

const limit = (...machines) => ({ type: "retention.set", at: at(0), only: "counts", days: 90, machines })

it("moves a long limit once a week, and leaves the keys of earlier weeks alone", () => {
  const [lines, keys, recordedDays] = [[], new Set(), []]
  for (let day = 0; day < 364; day++) {
    const now = at(0) + day * DAY_MS
    recordedDays.push(Math.floor(now / DAY_MS))
    lines.push(...expiries({ limits: [limit("desk")], standing: withoutOutdated(lines), now, recordedDays }))
    keys.add(erasedWithin(withoutOutdated(lines), { from: at(0) - 107 * DAY_MS, to: at(0) - 100 * DAY_MS }))
  }
  expect([lines.length, keys.size]).toEqual([52, 1])
})

it("applies a limit to each of its machines apart", () => {
  const due = (standing) =>
    expiries({ limits: [limit("desk", "box")], standing, now: at(0), recordedDays: [] })
  const [desk, box] = due([])
  expect([desk.ofMachine, box.ofMachine]).toEqual(["desk", "box"])
  expect(due(withoutOutdated([{ ...box, to: at(0) }]))).toEqual([desk])
})

it.each([
  ["days that follow each other", [101, 104, 108], 110, 110],
  ["a jump", [101, 102], 3_750, 102],
  ["a jump with two days of work", [101, 3_749, 3_750], 3_750, 101],
  ["three wrong dates, far apart", [101, 465, 466, 3_750], 3_750, 101],
  ["a holiday, and three days of work", [101, 130, 131, 140], 141, 141],
  ["a lone day between two long gaps", [101, 300, 600, 601, 602], 602, 602],
  ["a clock that is behind", [101, 102], 50, 50],
])("believes the date as far as the ledger bears it out: %s", (_, recorded, today, believed) => {
  expect(believedDay(100, recorded, today)).toBe(believed)
})
