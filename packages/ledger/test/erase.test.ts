import { cpSync, readFileSync, rmSync } from "node:fs"
import { join } from "node:path"
import { afterEach, describe, expect, it, vi } from "vitest"
import { filesUnder, jsonLines, tempDir, textUnder, write } from "../../../test/support/files.ts"
import { act, at } from "../../core/test/given.ts"
import { appendEvents } from "../src/append/append.ts"
import { attempt } from "../src/append/disk.ts"
import { appendExclusions, correctedExclusions } from "../src/append/exclusions.ts"
import { allNames } from "../src/append/notes.ts"
import { needsSweep, sweep } from "../src/erase/index.ts"
import { machinesIn, nameMachine } from "../src/machines.ts"
import { dayFiles } from "../src/read/day-files.ts"

/** Called before each change that a sweep makes to the disk. */
const watch = vi.hoisted(() => ({ before: (_call: string) => {} }))
vi.mock("node:fs", async (original) => {
  const fs = { ...(await original<object>()) }
  for (const name of ["renameSync", "rmSync", "writeFileSync"]) {
    const real = fs[name]
    fs[name] = (...args) => {
      watch.before(name)
      return real(...args)
    }
  }
  return fs
})

function sweepWith(home, before) {
  watch.before = (call) => {
    const self = watch.before
    watch.before = () => {}
    try {
      before(call)
    } finally {
      watch.before = self
    }
  }
  try {
    sweep(home)
  } finally {
    watch.before = () => {}
  }
}

const KEPT = [
  `\uFEFF${JSON.stringify(act(1))}\r\n`,
  jsonLines([act(2), act(2), act(3, { later: "é" }), { type: "from.later", at: at(4), x: 1 }]),
  "not json\n",
].join("")

function erasedHome() {
  const home = tempDir()
  write(join(home, "machine"), "desk\n")
  const gone = jsonLines([
    act(5, { agent: "gone", project: "p" }),
    { type: "from.later", at: at(6), agent: "gone" },
  ])
  write(join(home, "ledger/desk/events-2026-01-05.jsonl"), `${KEPT}${gone}${gone.slice(0, 70)}`)
  write(join(home, "names/desk/p"), "/gone\n")
  for (const name of [
    "cache/index.sqlite-wal",
    "cache/snapshots/1-0123456789abcdef.days.json",
    "run/daemon.log.old",
  ])
    write(join(home, name), "gone")
  appendExclusions(home, [
    { type: "history.erased", at: at(9), cause: "command", from: 0, to: at(9), agent: "gone" },
  ])
  return home
}

function copyOf(home) {
  const copy = tempDir()
  cpSync(home, copy, { recursive: true })
  return copy
}

const linesIn = (home) =>
  dayFiles(home)
    .map(({ path }) => readFileSync(path, "utf8"))
    .join("")
const traces = (home) =>
  filesUnder(home).filter(
    (path) => !path.endsWith("exclusions.jsonl") && readFileSync(path, "utf8").includes("gone"),
  )

it("finishes from wherever it was cut short, with each other line there once, byte for byte", () => {
  const home = erasedHome()
  const moments = [home]
  sweepWith(home, () => moments.push(copyOf(home)))
  expect(moments.length).toBeGreaterThan(5)
  for (const moment of moments) {
    expect(linesIn(moment).split(KEPT)).toHaveLength(2)
    if (needsSweep(moment)) sweep(moment)
    expect([linesIn(moment), traces(moment), needsSweep(moment)]).toEqual([KEPT, [], false])
  }
})

it("loses nothing of hooks that fire at any step", () => {
  const home = erasedHome()
  let fired = 0
  sweepWith(home, () => appendEvents(home, [act(20, { id: `hook${fired++}` })]))
  expect(fired).toBeGreaterThan(5)
  expect(linesIn(home).match(/"hook\d+"/g)).toHaveLength(fired)
})

it("loses no day to a second sweep, wherever the first one sleeps and wakes", () => {
  const nextDay = jsonLines([act(24 * 60)])
  const numbers = Array.from({ length: 12 }, (_, index) => index)
  for (const [sleepsAt, wakesAt] of numbers.flatMap((one) => numbers.map((other) => [one, other]))) {
    const home = erasedHome()
    const gone = jsonLines([act(24 * 60, { agent: "gone" })])
    appendExclusions(home, [
      { type: "history.erased", at: at(25 * 60), cause: "command", from: 0, to: at(25 * 60), agent: "gone" },
    ])
    write(join(home, "ledger/desk/events-2026-01-06.jsonl"), nextDay + gone)
    // The second is killed, which leaves the disk as the first finds it if it wakes at that moment.
    const second = () => {
      const moments = []
      sweepWith(home, () => moments.push(copyOf(home)))
      rmSync(home, { recursive: true })
      cpSync(moments[wakesAt] ?? moments.at(-1), home, { recursive: true })
    }
    let calls = 0
    attempt(() => sweepWith(home, () => calls++ === sleepsAt && second()))
    sweep(home)
    expect(linesIn(home), `asleep at ${sleepsAt}, awake at ${wakesAt}`).toBe(KEPT + nextDay)
  }
})

it("keeps the machine's name", () => {
  const home = erasedHome()
  nameMachine(home, "Big desk")
  sweep(home)
  expect([machinesIn(home)[0].name, allNames(home)]).toEqual(["Big desk", []])
})

it("keeps every line on a full disk, and goes on when there is room", () => {
  const home = erasedHome()
  const before = linesIn(home)
  const isFull = (call) => {
    if (call === "writeFileSync") throw Object.assign(new Error("no space"), { code: "ENOSPC" })
  }
  expect(() => sweepWith(home, isFull)).toThrow("no space")
  expect([linesIn(home), needsSweep(home)]).toEqual([before, true])
  sweep(home)
  expect(linesIn(home)).toBe(KEPT)
  expect(textUnder(home)).not.toContain("/gone")
})

describe("a clock that stands among erased events", () => {
  afterEach(() => vi.restoreAllMocks())
  const second = (seconds) => at(100) + seconds * 1_000
  const step = (seconds, id) => act(0, { at: second(seconds), id })
  const setClock = (seconds) => vi.spyOn(Date, "now").mockReturnValue(second(seconds))
  const idsIn = (home) => [...linesIn(home).matchAll(/"id":"(\w+)"/g)].map(([, id]) => id).sort()

  /** An event for each second of a minute and one on the next day, all erased by a line of that time. */
  function erasedAt(seconds) {
    const home = tempDir()
    write(join(home, "machine"), "desk\n")
    appendEvents(
      home,
      [...Array(60).keys(), 86_400].map((each) => step(each, `old${each}`)),
    )
    const to = Math.max(second(86_400), second(seconds)) + 1
    appendExclusions(home, [
      { type: "history.erased", at: second(seconds), cause: "command", from: 0, to, gaps: [] },
    ])
    return home
  }

  function hook(home, seconds, id) {
    setClock(seconds)
    correctedExclusions(home, second(seconds))
    appendEvents(home, [step(seconds, id)])
  }

  it.each([
    ["before", 90_000],
    ["after", 10],
  ])("keeps only what hooks record until the sweep, if it is %s the erasure's date", (_, seconds) => {
    const home = erasedAt(seconds)
    for (const each of [20.5, 20.7, 31.5, 70]) hook(home, each, `new${each * 10}`)
    sweep(home)
    expect(idsIn(home)).toEqual(["new205", "new207", "new315", "new700"])
  })

  it("keeps what hooks record at any step of the sweep", () => {
    const [home, ids] = [erasedAt(10), []]
    setClock(20.5)
    sweepWith(home, () => hook(home, 21.5 + ids.length, ids[ids.push(`new${ids.length}`) - 1]))
    expect(ids.length).toBeGreaterThan(5)
    expect(idsIn(home)).toEqual(ids.sort())
  })
})
