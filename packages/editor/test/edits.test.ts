import { expect, it } from "vitest"
import { fakeEditor, rangeOf, uriOf } from "./support/fake-editor.js"
import { watched } from "./support/watched.ts"

const BLOCK = "const answer = 42\n"
const MOUSE = 2

it("sends the first key at once, sums the rest over 2 s, and then runs no timer", () => {
  const w = watched()
  expect(w.clock.timers.size).toBe(0)
  w.insert("a")
  expect(w.written.splice(0)).toMatchObject([{ type: "editor.typed", edits: 1, language: "typescript" }])
  for (const key of ["b", "\n", "c"]) {
    w.clock.pass(100)
    w.insert(key)
  }
  const at = w.clock.now()
  expect(w.written).toEqual([])
  expect(w.seen()).toMatchObject([{ type: "editor.typed", at, edits: 3, linesAdded: 1, instance: "w" }])
  expect(w.clock.timers.size).toBe(0)
})

it.each([
  ["8 characters", "12345678", {}, "typed"],
  ["8 characters of two units each", "😀".repeat(8), {}, "typed"],
  ["Enter with its indent", `\r\n${" ".repeat(16)}`, {}, "typed"],
  ["Enter between brackets", `\n${" ".repeat(12)}\n${" ".repeat(8)}`, {}, "typed"],
  ["Backspace", "", { removed: 1 }, "typed"],
  ["the deletion of your line", "", { toLine: 1, removed: 60 }, "typed"],
  ["9 characters", "123456789", {}, "edited"],
  ["a deletion far from the cursor", "", { line: 50, toLine: 60, removed: 400 }, "edited"],
])("tells whether %s is typed", (_, text, where, kind) => {
  const w = watched()
  w.insert(text, where)
  expect(w.types()).toEqual([`editor.${kind}`])
})

it("takes a key at many cursors as typed, and a rename in many places as not", () => {
  const w = watched()
  const lines = Array.from({ length: 12 }, (_, line) => line)
  w.change(lines.map((line) => w.changeOf("id", { line, removed: 3 })))
  expect(w.types()).toEqual(["editor.edited"])
  w.api.window.activeTextEditor.selections = lines.map((line) => rangeOf(line))
  w.change(lines.map((line) => w.changeOf("x", { line })))
  expect(w.types()).toEqual(["editor.typed"])
})

it("sees no typing in another file, or in a window that you are not in", () => {
  const w = watched()
  w.change([w.changeOf("a")], { document: { uri: w.file("b.ts"), isDirty: true } })
  w.focus(false)
  w.insert("a")
  expect(w.types()).toEqual(["editor.edited", "window.blurred", "editor.edited"])
})

it("takes a small reload for no key, and gives it the same id in every window", () => {
  const [one, other] = [watched(), watched()].map((w) => {
    w.reload("a")
    return w.seen()
  })
  expect(one).toMatchObject([{ type: "editor.edited", id: expect.any(String) }])
  expect(other[0].id).toBe(one[0].id)
})

it("calls a block a paste only at your cursor, right after your own activity", () => {
  const w = watched()
  w.moveTo(0, MOUSE)
  for (const times of [1, 10, 100]) w.insert(BLOCK.repeat(times))
  w.insert(BLOCK, { line: 30 })
  expect(w.seen("editor")).toMatchObject([
    { type: "editor.pasted", size: "small", linesAdded: 1 },
    { size: "medium" },
    { size: "large", linesAdded: 100 },
    { type: "editor.edited" },
  ])
  w.clock.pass(10_000)
  w.insert(BLOCK)
  expect(w.types()).toEqual(["editor.edited"])
})

it("counts undos and redos unless that is off, and never as edits", () => {
  const w = watched()
  const undo = (reason) => w.change([w.changeOf(BLOCK)], { reason })
  for (const reason of [1, 1, 2]) undo(reason)
  expect(w.seen("editor")).toMatchObject([{ type: "editor.undone", undos: 2, redos: 1 }])
  w.settings.undos = false
  undo(1)
  expect(w.seen("editor")).toEqual([])
})

it("sends your save at once with what is pending, and takes its formatter for no stranger", () => {
  const w = watched()
  w.insert("a")
  w.insert("b")
  w.save(1, () => w.insert(BLOCK, { line: 9 }))
  expect(w.written.map(({ type, kind }) => kind ?? type)).toEqual([
    "editor.typed",
    "editor.typed",
    "format",
    "editor.saved",
  ])
  expect(w.seen("disk")).toEqual([])
})

it("reports an auto-save neither as a save nor as a change on disk", () => {
  const w = watched()
  w.save(2)
  expect(w.seen()).toEqual([])
})

it("takes an extension's save, while your hands are off, for none of yours", () => {
  const w = watched()
  w.api.window.state = { focused: true, active: false }
  w.save()
  expect(w.seen()).toEqual([])
})

it("leaves out output channels and ignored files, as the settings are now", () => {
  const w = watched({ editor: fakeEditor(uriOf("/build/app")) })
  const typesIn = (name, uri?) => {
    w.open(name, uri)
    w.insert("a")
    return w.types()
  }
  expect(typesIn("log", uriOf("log", "output"))).toEqual([])
  expect(typesIn("web/node_modules/x/index.js")).toEqual([])
  expect(typesIn("distance.lock")).toEqual(["editor.switched", "editor.typed"])
  w.settings.ignoreFiles = ["*.lock", "./src\\gen/"]
  expect([...typesIn("deep/yarn.lock"), ...typesIn("src/gen/a.ts")]).toEqual([])
})
