import { expect, it } from "vitest"
import { fakeEditor, rangeOf } from "./support/fake-editor.js"
import { watched } from "./support/watched.ts"

const [KEYBOARD, COMMAND] = [1, 3]

it("says once what the window is, and leaves nothing behind when it closes", () => {
  const w = watched()
  expect(w.opening[0]).toMatchObject({ type: "window.opened", host: "vscode", shell: "zsh", ui: "desktop" })
  w.reload("a")
  w.dispose()
  w.dispose()
  expect(w.written.map(({ type }) => type)).toEqual(["editor.edited", "window.closed"])
  expect([w.listenerCount(), w.clock.timers.size]).toEqual([0, 0])
})

it("gives a sign at once on focus", () => {
  const w = watched()
  w.focus(false)
  w.focus(true)
  expect(w.written).toMatchObject([
    { type: "window.blurred" },
    { type: "user.acted", surface: "editor", instance: "w" },
    { type: "window.focused" },
  ])
})

it("gives a sign every 20 s while you read", () => {
  const w = watched()
  for (let second = 1; second <= 60; second++) {
    w.show(rangeOf(second, second + 40))
    w.clock.pass(1_000)
  }
  expect(w.seen("user")).toHaveLength(3)
})

it("takes nothing that a program does for a sign of you", () => {
  const w = watched()
  w.insert("a line from an agent\n", { line: 90 })
  w.show(rangeOf(80, 120))
  w.moveTo(1, undefined)
  w.clock.pass(1_000)
  w.moveTo(300, COMMAND)
  w.show(rangeOf(280, 320))
  w.open("b.ts")
  w.run("npm test")
  expect(w.seen("user")).toEqual([])
})

it("counts jumps over 20 lines, whole scrolls, folds and navigation", () => {
  const w = watched()
  for (const line of [20, 41]) w.moveTo(line, KEYBOARD)
  w.moveTo(200, COMMAND)
  w.clock.pass(600)
  for (const top of [1, 2, 3]) w.show(rangeOf(top, 40))
  w.show(rangeOf(3, 9), rangeOf(20, 50))
  expect(w.seen("editor")).toMatchObject([{ kind: "navigate" }, { jumps: 2, scrolls: 1 }, { kind: "fold" }])
})

it("reports a file's diagnostics when their numbers change, unless that is off", () => {
  const w = watched()
  const diagnose = (...severities) => {
    w.api.languages.getDiagnostics = () => severities.map((severity) => ({ severity }))
    w.fire("onDidChangeDiagnostics", { uris: [w.file("a.ts"), w.file("dist/a.js")] })
    return w.seen()
  }
  expect(diagnose(0, 0, 1, 2, 3)).toMatchObject([{ errors: 2, warnings: 1, hints: 2 }])
  expect(diagnose(0, 1, 0, 3, 3)).toEqual([])
  expect(diagnose()).toMatchObject([{ errors: 0, warnings: 0, hints: 0 }])
  w.settings.diagnostics = false
  expect(diagnose(0)).toEqual([])
})

it("sums changes on disk, but not ignored files or your own renames", () => {
  const w = watched()
  w.fire("onDidRenameFiles", { files: [{ oldUri: w.file("old.ts"), newUri: w.file("new.ts") }] })
  for (const name of ["b.ts", "c.ts", "b.ts", ".git/index", "new.ts"]) w.fire("onDidChange", w.file(name))
  expect(w.seen()).toMatchObject([
    { kind: "rename" },
    { file: { path: "/code/app/b.ts" }, files: 2, changes: 3 },
  ])
})

it("reports debugging without child sessions, breakpoints and the layout", () => {
  const w = watched()
  for (const session of [{}, { parentSession: {} }]) w.fire("onDidStartDebugSession", session)
  w.api.debug.breakpoints = [{}, {}]
  w.fire("onDidChangeBreakpoints", { added: [{}], removed: [] })
  w.fire("onDidTerminateDebugSession", {})
  w.api.window.tabGroups.all.push({})
  w.fire("onDidChangeTabGroups")
  expect(w.seen()).toMatchObject([
    { type: "debug.started" },
    { breakpoints: 2 },
    { type: "debug.ended" },
    { editors: 1, groups: 2 },
  ])
})

const settled = () => new Promise(setImmediate)

function installGit(editor, state, enabled = true) {
  const { onGitOpen, onGitEnabled } = editor.api.workspace
  const repositories = [{ rootUri: editor.file(""), state, diffBetween: async () => [] }]
  const getAPI = () => ({ repositories, onDidOpenRepository: onGitOpen })
  const git = { enabled, onDidChangeEnablement: onGitEnabled, getAPI }
  editor.api.extensions.getExtension = () => ({ activate: async () => git })
  return git
}

it("follows git, once, when it appears and is turned on later", async () => {
  const editor = fakeEditor()
  editor.api.workspace.fs = { stat: async () => ({ size: 0 }) }
  const w = watched({ editor })
  await settled()
  const state = { HEAD: { name: "main" }, indexChanges: [], onDidChange: editor.api.workspace.onGitState }
  const git = installGit(editor, state, false)
  for (const _ of ["git", "another extension"]) w.fire("onDidChangeExtensions")
  await settled()
  git.enabled = true
  w.fire("onGitEnabled")
  state.HEAD = { name: "next" }
  w.fire("onGitState")
  await settled()
  expect(w.seen().map((event) => event.action)).toEqual(["checkout"])
})

it.each([
  ["commit", {}, { commit: "b", ahead: 1 }],
  ["commit", { upstream: undefined }, { commit: "b" }],
  ["push", { ahead: 2 }, { ahead: 0 }],
  ["push", { upstream: undefined }, { upstream: {} }],
  ["pull", { behind: 2 }, { commit: "b", behind: 0 }],
  ["pull", {}, { commit: "b" }],
  ["checkout", {}, { name: "next" }],
  ["stage", {}, { staged: [{}] }],
  ["stash", {}, { stashBytes: 150 }],
  [undefined, {}, { behind: 3 }],
  [undefined, { ahead: 1 }, { commit: "b", ahead: 0 }],
])("sees %s when a repository goes from %j to %j", async (action, before, change) => {
  const editor = fakeEditor()
  let head = {
    name: "main",
    commit: "a",
    upstream: {},
    ahead: 0,
    behind: 0,
    staged: [],
    stashBytes: 0,
    ...before,
  }
  const state = { HEAD: head, indexChanges: [], onDidChange: editor.api.workspace.onGitState }
  installGit(editor, state)
  editor.api.workspace.fs = { stat: async () => ({ size: head.stashBytes }) }
  const w = watched({ editor })
  await settled()
  head = { ...head, ...change }
  Object.assign(state, { HEAD: head, indexChanges: head.staged })
  w.fire("onGitState")
  await settled()
  expect(w.seen().map((event) => event.action)).toEqual(action ? [action] : [])
})
