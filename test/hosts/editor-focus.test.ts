import { execFileSync } from "node:child_process"
import { readFileSync } from "node:fs"
import { join } from "node:path"
import { expect, vi } from "vitest"
import { eventually } from "../../packages/daemon/test/running.ts"
import { textUnder, write } from "../support/files.ts"
import { claude } from "./drivers/claude.ts"
import { editorUser, it, shows, showsView } from "./drivers/editor.ts"
import { PATIENCE_MS } from "./drivers/host.ts"
import { install, stored, untilStored } from "./ledger.ts"
import { edit, read, say } from "./model/steps.ts"

/** The weights and the scores to pass are the defaults. Only the waits are cut. */
const NO_WAITING = {
  focus: { fullErrorSeconds: 1 },
  struggle: { minutes: 0 },
  review: { minutes: 0 },
  guess: { enabled: false },
}

/** The git extension does not run until the folder is trusted. */
const UNTRUSTED = {
  "git.enabled": true,
  "security.workspace.trust.enabled": true,
  "security.workspace.trust.startupPrompt": "never",
}

const [UNDO, REDO] = ["Control+z", "Control+Shift+z"]

const sum = (events, field) => events.reduce((total, event) => total + event[field], 0)

async function creditsEachLine(user, window) {
  const host = await claude(user)
  install(user, "claude")
  const file = write(join(window.folder, "notes.txt"), "first\nlast\n")
  await window.openFile("notes.txt")
  await shows(window.text, "last")
  const lines = Array.from({ length: 20 }, (_, index) => `quokka ${index + 1}\n`).join("")
  await host.run("Add lines", [read(file), edit(file, "first\n", `first\n${lines}`), say("Done")])
  await untilStored(user, "turn.ended", 1)
  await shows(window.text, /quokka\s20/)
  await window.page.keyboard.press("Control+End")
  await window.type("wombat\n".repeat(5))
  await window.save()
  await untilStored(user, "editor.saved", 1)
  expect(readFileSync(file, "utf8")).toBe(`first\n${lines}last\n${"wombat\n".repeat(5)}`)
  // The editor saw the agent's lines arrive too, and they must not count twice.
  expect(sum(stored(user, "editor.edited"), "linesAdded")).toBeGreaterThanOrEqual(20)
  await eventually(async () => {
    const { authorship } = await (await user.call("/focus?period=7d")).json()
    expect(authorship).toMatchObject({ agent: 20, you: 5, unknown: 0 })
  })
  await shows(window.focusItem, "Coding")
}

async function hintsAtAnUndoLoop(user, window) {
  await window.openFile("broken.json")
  await window.type("numbat")
  await eventually(() => expect(sum(stored(user, "editor.diagnosed"), "errors")).toBeGreaterThan(0))
  await vi.waitFor(async () => {
    await window.type(" ")
    for (const keys of [UNDO, REDO, UNDO, REDO, UNDO]) await window.page.keyboard.press(keys)
    expect((await user.state()).attention.isStuck).toBe(true)
  }, PATIENCE_MS)
  const hint = window.notifications(/stuck/i)
  await hint.hover()
  await shows(hint, /undoing|errors/)
  await shows(window.focusItem, "Stuck?")
  await window.screenshot("editor-stuck")
  await hint.getByRole("button", { name: /chat/i }).click()
  await shows(window.notifications(/no AI chat/), "turned off")
  await window.focusItem.hover()
  await shows(window.page.locator(".workbench-hover"), /Struggle \d+ of 100\s+\+\d+ Undos/)
  await window.screenshot("editor-focus-parts")
}

async function marksTheFile(window) {
  await window.openFile("notes.txt")
  await window.command("lull: Show Files to Review")
  await window.pick("broken.json")
  await shows(window.text, "numbat")
  await eventually(async () => {
    await window.save()
    expect(await window.lenses.allInnerTexts()).toEqual([expect.stringMatching(/second\slook.*focus\s\d+/)])
  })
  await window.screenshot("editor-lens")
}

async function raisesTheShield(window) {
  await window.command("lull: Set the Flow Shield")
  await window.pick("early offers")
  await window.focusItem.locator(".codicon-shield").waitFor()
  await window.focusItem.click()
  await showsView(window, "Focus", "broken.json")
}

/** After lull has looked for git. */
async function trustLate(window) {
  await shows(window.focusItem, "Idle")
  await window.page.waitForTimeout(3_000)
  await window.command("Workspaces: Manage Workspace Trust")
  await window.page
    .getByRole("button", { name: /^Trust(?! Parent)/ })
    .first()
    .click()
  await window.page.locator('[id="status.scm.0"]').waitFor()
  await window.page.keyboard.press("Escape")
}

// One test, since an editor takes longer to start than any of these steps.
it("credits an agent's lines and yours, hints at an undo loop, and marks the file for review", async () => {
  const user = await editorUser(NO_WAITING)
  const window = await user.open("project", ["notes.txt", "broken.json"])
  await shows(window.focusItem, "Idle")
  await creditsEachLine(user, window)
  await hintsAtAnUndoLoop(user, window)
  await marksTheFile(window)
  await raisesTheShield(window)
  expect(textUnder(join(user.home, "ledger"))).not.toMatch(/quokka|wombat|numbat|broken/)
})

it("gives each commit the lines of its own files, in a folder that you trust once it is open", async () => {
  const user = await editorUser({}, UNTRUSTED)
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@example.com", ...args], {
      cwd: join(user.folder, "project"),
      env: user.server.env,
    })
  for (const name of ["one.txt", "two.txt"]) write(join(user.folder, "project", name), "")
  git("init", "--quiet")
  git("add", ".")
  git("commit", "-m", "Begin")
  const window = await user.open("project", [])
  await trustLate(window)
  for (const [name, lines] of [
    ["one.txt", 2],
    ["two.txt", 3],
  ]) {
    await window.openFile(name)
    await window.type("wombat\n".repeat(lines))
    await window.save()
  }
  await untilStored(user, "editor.saved", 2)
  for (const [index, name] of ["two.txt", "one.txt"].entries()) {
    git("commit", "-m", "Go on", name)
    await untilStored(user, "git.acted", index + 1)
    // Commits within 5 s are taken for one.
    await window.page.waitForTimeout(5_000)
  }
  const { commits } = user.json(["focus", "commits"])
  expect(commits.toSorted((a, b) => a.at - b.at).map(({ you }) => you)).toEqual([3, 2])
})
