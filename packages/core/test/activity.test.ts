import { describe, expect, it } from "vitest"
import { MAX_NAMES, MAX_PROJECTS } from "../src/activity/activity.ts"
import { activityOf, isEvent } from "../src/internal.ts"
import { EDITOR_EVENTS } from "../src/schema/editor-events.ts"
import { act, at, minuteOf, moveTo, replay, saved, turn, typed } from "./given.ts"

const file = "f"
const instance = "w"
const REPORTED = [
  ["editor.typed", { file, edits: 30, linesAdded: 2, linesRemoved: 1, language: "go" }],
  ["editor.edited", { file, edits: 4, linesAdded: 50, linesRemoved: 6, language: "go" }],
  ["editor.saved", { file }],
  ["editor.undone", { file, undos: 3, redos: 2 }],
  ["editor.pasted", { file, size: "large", linesAdded: 90, linesRemoved: 7 }],
  ["editor.completed", { file, linesAdded: 5 }],
  ["editor.moved", { file, jumps: 8, scrolls: 9 }],
  ["editor.diagnosed", { file, errors: 4, warnings: 1, hints: 2 }],
  ["editor.diagnosed", { file, errors: 1, warnings: 6, hints: 0 }],
  ["editor.commanded", { kind: "rename" }],
  ["editor.switched", { file, language: "css" }],
  ["editor.arranged", { editors: 3, groups: 2 }],
  ["window.opened", { instance, host: "cursor", remote: "wsl", shell: "zsh", ui: "desktop" }],
  ["window.focused", { instance }],
  ["window.blurred", { instance }],
  ["window.closed", { instance }],
  ["debug.started", {}],
  ["debug.ended", {}],
  ["breakpoints.changed", { breakpoints: 5 }],
  ["terminal.opened", {}],
  ["terminal.closed", {}],
  ["terminal.focused", {}],
  ["command.started", { command: "a", kind: "task" }],
  ["command.started", { command: "b", kind: "terminal", cli: "aider" }],
  ["command.started", { command: "c", kind: "terminal" }],
  ["command.ended", { command: "a", exitCode: 0 }],
  ["command.ended", { command: "b", exitCode: 2 }],
  ["command.ended", { command: "c" }],
  ["disk.changed", { file, files: 2, changes: 11 }],
  ["git.acted", { action: "push" }],
].map(([type, fields], minute) => ({ type, at: at(minute), ...fields }))

const figuresOf = (events, selection = {}, options = {}) => activityOf(replay(events, options), selection)
const once = (name) => [{ name, count: 1 }]
const midnight = minuteOf("2026-01-06T00:00:00Z")

describe("editor activity", () => {
  // A commit's files come only with the commit.
  const types = EDITOR_EVENTS.map(({ fields }) => fields.type.literals[0]).filter(
    (type) => type !== "git.committed",
  )

  it.for(types)("makes a day of %s alone", (type) => {
    const event = REPORTED.find((each) => each.type === type)
    expect(isEvent(event)).toBe(true)
    expect(figuresOf([event]).days).toMatchObject([{ date: "2026-01-05" }])
  })

  it("adds up counts, keeps the highest of levels, and lists names", () => {
    const { sums, peaks, lists } = figuresOf(REPORTED)
    expect(sums).toEqual({
      typedEdits: 30,
      typedLinesAdded: 2,
      typedLinesRemoved: 1,
      untypedEdits: 4,
      untypedLinesAdded: 50,
      untypedLinesRemoved: 6,
      pastes: 1,
      pastedLinesAdded: 90,
      pastedLinesRemoved: 7,
      completions: 1,
      completedLines: 5,
      saves: 1,
      undos: 3,
      redos: 2,
      jumps: 8,
      scrolls: 9,
      fileSwitches: 1,
      diagnosticChanges: 2,
      layoutChanges: 1,
      breakpointChanges: 1,
      windowsOpened: 1,
      windowsFocused: 1,
      windowsBlurred: 1,
      windowsClosed: 1,
      debugStarts: 1,
      debugEnds: 1,
      terminalsOpened: 1,
      terminalsFocused: 1,
      terminalsClosed: 1,
      tasks: 1,
      terminalCommands: 2,
      commandsEnded: 3,
      commandsFailed: 1,
      diskChanges: 11,
      diskFiles: 2,
    })
    expect(peaks).toEqual({ errors: 4, warnings: 6, hints: 2, editors: 3, groups: 2, breakpoints: 5 })
    expect(lists).toEqual({
      pasteSizes: once("large"),
      editorCommands: once("rename"),
      gitActions: once("push"),
      agentClis: once("aider"),
      languages: [
        { name: "go", count: 34 },
        { name: "css", count: 0 },
      ],
      hosts: once("cursor"),
      remotes: once("wsl"),
      shells: once("zsh"),
      uis: once("desktop"),
    })
  })

  it("finds none in agents' work", () => {
    expect(figuresOf([turn(0, 2), act(1)]).days).toEqual([])
  })

  it.for([
    ["an edit", []],
    ["an agent's step", [act(midnight + 1)]],
  ])("keeps days apart when %s begins the next", ([, first]) => {
    const given = [typed(0), first, typed(midnight + 2, { edits: 2 }), typed(midnight + 1442, { edits: 4 })]
    for (const now of [at(midnight + 1443), at(midnight + 20_000)]) {
      expect(figuresOf(given, {}, { now }).days.map(({ typedEdits }) => typedEdits)).toEqual([1, 2, 4])
    }
  })

  it("counts once on a day whose zone changed twice in one moment", () => {
    const given = [saved(0), moveTo(1, "Asia/Tokyo"), saved(1), moveTo(1, "Europe/Paris"), saved(2)]
    expect(figuresOf(given).sums.saves).toBe(3)
  })

  it("is narrowed by period and project, and not by agent", () => {
    const given = [
      typed(0, { project: "p" }),
      typed(1, { edits: 2 }),
      typed(midnight, { project: "p", edits: 4 }),
    ]
    const editsIn = (selection) => figuresOf(given, selection).sums.typedEdits
    expect(editsIn({ projects: ["p"] })).toBe(5)
    expect(editsIn({ until: "2026-01-05" })).toBe(3)
    expect(editsIn({ agent: "codex" })).toBe(7)
  })

  it("is bounded, and loses no count by it", () => {
    const many = (fieldsOf) => figuresOf(Array.from({ length: 200 }, (_, n) => typed(n, fieldsOf(`n${n}`))))
    const { projects, sums } = many((project) => ({ project }))
    expect([projects.length, sums.typedEdits]).toEqual([MAX_PROJECTS + 1, 200])
    const { languages } = many((language) => ({ language })).lists
    expect([languages.length, languages[0]]).toEqual([
      MAX_NAMES + 1,
      { name: "other", count: 200 - MAX_NAMES },
    ])
  })

  it("takes any name as text", () => {
    expect(figuresOf([typed(0, { language: "__proto__" })]).lists.languages).toEqual(once("__proto__"))
  })
})
