import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { root } from "../../../test/support/files.ts"
import { fold, inOrder, parseLedger, reducers, withDefaults } from "../src/internal.ts"
import { decided } from "../src/testing/internal.ts"
import { act, at, atDesk, prompt, stop, typed } from "./given.ts"

const folder = join(root, "fixtures/focus")
const read = (name) => readFileSync(join(folder, name), "utf8")
const ledger = (name) => parseLedger(read(`${name}.jsonl`)).events
const seen = (events, minute, settings) => fold(events.flat(), { now: at(minute), settings }).view.attention
const happened = (type, minute, fields) => ({ type, at: at(minute), ...fields })
const eachSlot = (from, to, make) =>
  Array.from({ length: (to - from) * 6 }, (_, n) => make(from + (n + 0.5) / 6, n)).flat()
const typing = (from, to, fields) => eachSlot(from, to, (minute) => typed(minute, { edits: 10, ...fields }))
const undone = (minute, undos, file = "f") => happened("editor.undone", minute, { file, undos, redos: 0 })
const errors = (minute, count, file = "f") =>
  happened("editor.diagnosed", minute, { file, errors: count, warnings: 0, hints: 0 })
const pointsOf = (parts, name) => parts.find((part) => part.name === name).points
const DAY = 24 * 60

it.for(readdirSync(folder).filter((name) => name.endsWith(".expected.json")))(
  "%s is what was worked out",
  (name) => {
    const { why, now, attention } = JSON.parse(read(name))
    expect(fold(ledger(name.split(".")[0]), { now }).view.attention, why.join(" ")).toMatchObject(attention)
  },
)

describe("each input moves its score the stated way", () => {
  const work = fc.record({
    edits: fc.array(fc.integer({ min: 1, max: 40 }), { minLength: 6, maxLength: 6 }),
    lines: fc.nat(8),
    undos: fc.nat(30),
    errorSeconds: fc.nat(200),
    switches: fc.nat(6),
  })
  const scoresOf = ({ edits, lines, undos, errorSeconds, switches }) =>
    seen(
      [
        edits.map((count, n) => typed(9 + (n + 0.5) / 6, { edits: count, linesAdded: n === 0 ? lines : 0 })),
        undone(9.5, undos),
        errors(10 - errorSeconds / 60, 1),
        Array.from({ length: switches }, () => happened("terminal.focused", 9.5)),
      ],
      10,
    )
  const none = { edits: [9, 9, 9, 9, 9, 9], lines: 0, undos: 0, errorSeconds: 0, switches: 0 }

  it.for([
    ["lines", "focus", 1],
    ["undos", "focus", -1],
    ["errorSeconds", "focus", -1],
    ["switches", "focus", -1],
    ["lines", "struggle", -1],
    ["undos", "struggle", 1],
    ["errorSeconds", "struggle", 1],
  ])("more %s, and %s goes by %i", ([input, score, way]) => {
    const moved = (given, more) =>
      way * (scoresOf({ ...given, [input]: given[input] + more })[score] - scoresOf(given)[score])
    expect(moved(none, 30)).toBeGreaterThan(0)
    fc.assert(
      fc.property(work, fc.nat(30), (given, more) => moved(given, more) >= 0),
      { numRuns: 40 },
    )
  })

  it("the same edits score higher spread evenly", () => {
    const evened = (given) => ({
      ...given,
      edits: given.edits.map((_, __, all) => all.reduce((a, b) => a + b) / 6),
    })
    expect(scoresOf({ ...none, edits: [54, 0, 0, 0, 0, 0] }).focus).toBe(13)
    fc.assert(
      fc.property(work, (given) => scoresOf(evened(given)).focus >= scoresOf(given).focus),
      { numRuns: 40 },
    )
  })
})

describe("your own usual", () => {
  const withUndos = (from, file) =>
    eachSlot(from, from + 30, (minute) => [typed(minute, { edits: 8, file }), undone(minute, 2, file)])

  it("forgives the undos that you always make, for 7 days", () => {
    const costAfter = (days) =>
      pointsOf(seen([withUndos(-days * DAY, "f"), withUndos(0, "f")], 30).parts, "undos")
    expect(costAfter(7)).toBeGreaterThan(-2)
    expect(costAfter(8)).toBeCloseTo(-18)
  })

  it("holds struggle against the file's own rate", () => {
    const past = [withUndos(-DAY, "f"), typing(-DAY + 60, -DAY + 200, { file: "g" })]
    const inFile = (file) => pointsOf(seen([...past, withUndos(0, file)], 30).struggleParts, "undos")
    expect(inFile("f")).toBeLessThan(4)
    expect(inFile("g")).toBeGreaterThan(30)
  })
})

it("counts errors only in the active file, and untested time only since a pass", () => {
  const ran = (fields) => happened("command.ended", 9, { purpose: "test", exitCode: 0, ...fields })
  const after = (event) => seen([errors(0, 3, "other"), typing(0, 10), event], 10).struggleParts
  expect(pointsOf(after(ran()), "errors")).toBe(0)
  expect(pointsOf(after(ran()), "untested")).toBeLessThan(1)
  expect(pointsOf(after(ran({ exitCode: 1 })), "untested")).toBeGreaterThan(9)
  expect(pointsOf(after(ran({ purpose: undefined })), "untested")).toBeGreaterThan(9)
})

it("scores an agent's run of failures or interruptions, until something works", () => {
  const failures = [1, 2, 3, 4, 5].map((minute) => act(minute, { action: "tool-failure" }))
  expect(seen([failures], 6)).toMatchObject({ focus: null, struggle: 80, struggleReason: "failures" })
  expect(seen([failures], 11).isStuck).toBe(true)
  expect(seen([failures], 16).struggle).toBeNull()
  expect(seen([failures, act(5.5, { action: "shell" })], 6).struggle).toBeNull()
  const cut = [1, 2].map((minute) => [prompt(minute), stop(minute + 0.5, { outcome: "interrupted" })])
  expect(seen(cut, 3)).toMatchObject({ struggle: 40, struggleReason: "interruptions" })
})

it("has no score a minute after you stop, and puts each minute in its own day", () => {
  const late = typing(895, 905)
  expect(seen([late], 906.5)).toMatchObject({ focus: null, inFlow: false })
  const { days } = fold([...late, act(3 * DAY)], { now: at(9 * DAY) })
  expect(days.slice(0, 2).map(({ focus }) => focus.length)).toEqual([5, 6])
})

it.for([
  ["focus", { focus: null, inFlow: false, deepWorkMinutes: null, struggle: 20 }],
  ["flow", { focus: 90, inFlow: false, deepWorkMinutes: 19, shield: { isUp: false } }],
  ["deepWork", { inFlow: true, deepWorkMinutes: null }],
  ["struggle", { focus: 90, struggle: null }],
  ["fatigue", { focus: 90, fatigue: null }],
])("%s turns off alone", ([feature, left]) => {
  expect(seen([ledger("steady")], 20, { [feature]: { enabled: false } })).toMatchObject(left)
})

it("goes on from a snapshot as if there had been none", () => {
  const all = reducers({ settings: withDefaults(), zone: "UTC" })
  const events = inOrder([...ledger("undo-loop"), ...ledger("scattered"), ...typing(DAY, DAY + 8)])
  const through = events.reduce(
    (state, event) => JSON.parse(JSON.stringify(all.evolve(state, event))),
    all.initial,
  )
  expect(through.attention).toEqual(events.reduce(all.evolve, all.initial).attention)
})

describe("the decider", () => {
  const attached = (surface) => happened("surface.attached", -1, { surface, instance: surface })
  const made = (events, until, settings, surface = "editor") =>
    decided([attached(surface), ...events.flat()], at(until), settings)
  const hints = (...given) => made(...given).filter(({ notice }) => notice === "hint")
  const offers = (...given) => made(...given).filter(({ type }) => type === "break.offered")
  const shield = (minute, to) => happened("shield.set", minute, { shield: to })

  it("hints once, 5 minutes into a struggle", () => {
    // 40 for undos and 20 for no progress pass 70 when errors have lasted 40 s.
    expect(hints([ledger("undo-loop")], 20)).toMatchObject([
      { at: at(5 + 40 / 60), cause: "stuck", instance: "editor" },
    ])
  })

  it("gives no hint when they are off, held or shielded, or on the desktop unasked", () => {
    const loop = ledger("undo-loop")
    expect(hints([loop], 20, { coaching: { notices: "off" } })).toEqual([])
    expect(hints([loop, shield(0, "on")], 20)).toEqual([])
    expect(hints([loop, happened("hold.started", 0, { hold: "dnd", until: at(60) })], 20)).toEqual([])
    expect(hints([loop], 20, {}, "system")).toEqual([])
    expect(hints([loop], 20, { coaching: { desktop: true } }, "system")).toHaveLength(1)
  })

  it("suggests a kind of task only to those who want all hints", () => {
    expect(hints([ledger("scattered")], 10)).toEqual([])
    expect(hints([ledger("scattered")], 10, { coaching: { notices: "all" } })).toMatchObject([
      { cause: "suggestion", trigger: "light" },
    ])
  })

  it("holds an early offer behind the shield, but not a due break or a call back", () => {
    const waiting = [atDesk(0, 30), prompt(20), stop(45)]
    expect(offers(waiting, 30)).toMatchObject([{ reason: "early" }])
    expect(offers([...waiting, shield(1, "on")], 30)).toEqual([])
    const shielded = made([...waiting, shield(1, "on")], 48, { coaching: { notices: "off" } })
    expect(shielded).toMatchObject([{ notice: "call-back" }])
    expect(offers([typing(0, 55)], 55)).toMatchObject([{ reason: "due" }])
    expect(seen([typing(0, 55), shield(1, "off")], 50)).toMatchObject({
      inFlow: true,
      shield: { isUp: false },
    })
  })

  it("offers one break for fatigue, as any other offer", () => {
    const settings = { breaks: { intervalMinutes: 240 } }
    const [offer, ...more] = offers([ledger("fading")], 120, settings)
    expect({ reason: offer.reason, more }).toEqual({ reason: "fatigue", more: [] })
    // Flow, and with it the shield, lasts until the first minute at 70 is over.
    expect(offer.at).toBeGreaterThanOrEqual(at(111))
    expect(offers([ledger("fading")], 120, { ...settings, fatigue: { enabled: false } })).toEqual([])
  })
})
