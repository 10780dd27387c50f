import { execFileSync } from "node:child_process"
import { chmodSync, mkdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect } from "vitest"
import { MINUTE_MS, SECOND_MS } from "../../packages/core/src/internal.ts"
import { eventually } from "../../packages/daemon/test/running.ts"
import { textUnder, write } from "../support/files.ts"
import { bin } from "../support/lull.ts"
import { editorUser, it, shows, showsView } from "./drivers/editor.ts"
import { stored, untilStored } from "./ledger.ts"

/** Only a save opens the flow gate, so that no test races a clock. */
const ONLY_A_SAVE = { pauseSeconds: 600, patienceMinutes: 60, offerSeconds: 600 }
const SAT_MS = 52 * MINUTE_MS
const OFFER = /You have sat for/

const why = (user, expected) =>
  eventually(async () => expect((await user.state()).why).toMatchObject(expected))

/** Someone who has typed up to now, for so long that a break is due. */
async function overdueUser(breaks = {}) {
  const user = await editorUser({ breaks: { ...ONLY_A_SAVE, ...breaks }, guess: { enabled: false } })
  const [from, stepMs] = [Date.now() - SAT_MS, 30 * SECOND_MS]
  const typed = { type: "editor.typed", file: "earlier", edits: 1, linesAdded: 0, linesRemoved: 0 }
  user.store(
    Array.from({ length: SAT_MS / stepMs + 1 }, (_, step) => ({ ...typed, at: from + step * stepMs })),
  )
  return { ...user, satFrom: from }
}

/** The words are spelt with letters that no hash has. */
function expectNoContent(user) {
  expect(textUnder(join(user.home, "ledger"))).not.toMatch(/quokka|wombat|numbat|sleep /i)
}

it("holds a due offer until a save, then plays the break and counts it", async () => {
  const user = await overdueUser({ seconds: 10 })
  const window = await user.open("numbat", ["wombat.txt"])
  await shows(window.status, /5\dm/)
  await window.openFile("wombat.txt")
  await eventually(async () => {
    await window.type("quokka ")
    expect((await user.state()).why.because).toBe("typing")
  })
  await why(user, { because: "no-pause", hasSurface: true })
  await window.screenshot("editor-held")
  expect(stored(user, "break.offered")).toEqual([])

  await window.save()
  const offer = window.notifications(OFFER)
  // Under the pointer, a notification does not fade.
  await offer.hover()
  await shows(offer, "Saved.")
  await shows(offer, /Start\s+Snooze\s+Skip/)
  await shows(window.status, "break ready")
  await window.screenshot("editor-offer")
  expect(stored(user, "break.offered")).toMatchObject([{ reason: "due", moment: "save" }])

  await offer.getByRole("button", { name: "Start" }).click()
  const player = window.webview()
  await shows(player.getByRole("timer"), /0:\d\d/)
  await shows(window.status, "on a break")
  await window.screenshot("editor-break")
  await shows(player.getByRole("main"), /It counted/)
  await untilStored(user, "break.finished", 1)
  await shows(window.status, /\b0m/)
  await window.screenshot("editor-counted")
  expect(user.json(["report"]).breaks.count).toBe(1)
  expect(readFileSync(join(window.folder, "wombat.txt"), "utf8")).toMatch(/^(quokka )+$/)
  expectNoContent(user)
})

it("calls you back, and shows the terminal that the chat runs in", async () => {
  const user = await editorUser({ notices: { callBackSeconds: 0 } })
  const window = await user.open("numbat", ["wombat.txt"])
  const agent = write(
    join(user.folder, "claude.cjs"),
    `const hook = (event) => require("node:child_process").spawnSync(process.execPath,
       [${JSON.stringify(bin)}, "hook", "claude", event], { input: '{"session_id":"chat"}' })
     hook("UserPromptSubmit")
     console.log("The agent is here")
     setTimeout(() => hook("PermissionRequest"), 5_000)
     setTimeout(() => {}, 60_000)`,
  )
  const enter = await window.openTerminal()
  await enter(`${process.execPath} ${agent}`)
  await untilStored(user, "turn.started", 1)
  await window.command("Terminal: Create New Terminal")
  const call = window.notifications(/needs you/)
  await call.waitFor()
  await window.command("Go to the Chat That Needs You")
  await shows(window.page.locator(".terminal-wrapper.active"), "The agent is here")
  await untilStored(user, "chat.visited", 1)
})

async function guessesAWait(user, window) {
  await window.openFile("wombat.txt")
  await why(user, { waiting: { isWaiting: false } })

  const enter = await window.openTerminal()
  await enter("sleep 600 # quokka")
  await why(user, { waiting: { isWaiting: true, signals: ["command"] } })
  await eventually(() => expect(user.output()).toContain("Waiting on an agent: command"))
  await window.screenshot("editor-command")
  await window.page.keyboard.press("Control+c")
  await why(user, { waiting: { isWaiting: false } })
  expect(stored(user, "command.ended")).toMatchObject([{ kind: "terminal", exitCode: 130 }])

  let round = 0
  await expect
    .poll(
      async () => {
        round++
        for (const file of ["wombat.txt", "quokka.txt"])
          write(join(window.folder, file), "quokka\n".repeat(round))
        return (await user.state()).why.waiting.signals
      },
      { interval: 700, timeout: 30_000 },
    )
    .toEqual(["edits", "disk"])
  await window.showOutput("lull")
  await window.screenshot("editor-outside-edits")
  expect(stored(user, "editor.typed")).toEqual([])
  await why(user, { waiting: { isWaiting: false } })
}

const configOf = (user) => JSON.parse(readFileSync(join(user.home, "config.json"), "utf8"))

async function setsUp(user, window) {
  mkdirSync(join(user.folder, ".claude"))
  await window.command("lull: Set Up")
  await window.confirm("Claude Code")
  await window.pick("Timer and counts")
  await window.pick("For me")
  await shows(window.notifications(/Claude Code/), /\bOK\b/)
  for (const answer of ["At home", "Seated only", "A smaller range"]) await window.pick(answer)
  await window.notifications(/fit your space/).waitFor()
  expect(configOf(user).space).toEqual({ place: "home", posture: "seated", floor: false, smallRange: true })
  await shows(window.notifications(/cannot call you on the desktop/), "calls you back like this")

  const shown = join(user.folder, "shown")
  chmodSync(write(join(user.server.env.PATH, "notify-send"), `#!/bin/sh\necho "$*" >> "${shown}"\n`), 0o755)
  await window.command("lull: Test the Call Back")
  await window.notifications(/Did its test arrive/).waitFor()
  await window.screenshot("editor-test-call")
  await window
    .notifications(/Did its test arrive/)
    .getByRole("button", { name: "No", exact: true })
    .click()
  expect(readFileSync(shown, "utf8")).toContain("lull can reach you")
  await eventually(() => expect(configOf(user).notices).toEqual({ desktop: false }))
}

async function holdsAndPauses(user, window) {
  await window.command("lull: Toggle In a Meeting")
  await shows(window.notifications(/No offers/), /until \d\d:\d\d\.(?!.*lull meeting)/s)
  await window.command("lull: Pause Recording")
  await window.pick("30 minutes")
  await window.notifications(/Recording is paused for 30 minutes/).waitFor()
  await shows(window.status, "paused")
  const { paused, breaks } = await user.state()
  expect(paused.until - paused.since).toBe(30 * MINUTE_MS)
  expect(breaks.holds.meeting).toBeTruthy()
}

async function timesATurnByHooksThatNeedNoNode(user, window) {
  const { hooks } = JSON.parse(readFileSync(join(user.folder, ".claude/settings.json"), "utf8"))
  function fire(event, payload = {}) {
    const input = JSON.stringify({
      session_id: "chat",
      cwd: window.folder,
      hook_event_name: event,
      ...payload,
    })
    execFileSync("sh", ["-c", hooks[event][0].hooks[0].command], { env: user.server.env, input })
  }
  fire("UserPromptSubmit", { prompt: "quokka" })
  const timer = await eventually(async () => /\d:\d\d/.exec(await window.status.innerText())[0])
  await shows(window.status, new RegExp(`(?!${timer})\\d:\\d\\d`))
  await window.screenshot("editor-turn")

  fire("PermissionRequest", { tool_name: "Bash", tool_input: { command: "sleep 1" } })
  await shows(window.status, "numbat needs you")
  await window.screenshot("editor-needs-you")
  fire("PostToolUse", { tool_name: "Bash", tool_input: { command: "sleep 1" } })
  fire("Stop")
  await shows(window.status, "numbat is done")
  await window.command("Dismiss the First Chat in the Queue")
  await shows(window.status, /^\s*\dm\s*$/)
}

async function exportsTurns(user, window) {
  await window.command("lull: Export History")
  await window.pick("Turns (CSV)")
  await window.confirmPath("lull-turns.csv")
  await shows(window.notifications(/Wrote/), "lull-turns.csv")
  await window.screenshot("editor-exported")
  const rows = readFileSync(join(user.folder, "lull-turns.csv"), "utf8").trim().split("\n")
  expect(rows).toEqual([
    expect.stringContaining("agent"),
    expect.stringMatching(/claude.*numbat|numbat.*claude/),
  ])
}

async function clears(user, window, title, { gone, kept }) {
  await window.command(`lull: ${title}`)
  await shows(window.dialog, /\b1 (step|turn)\b/)
  await window.screenshot(`editor-clear-${gone}`)
  expect(stored(user, gone)).not.toEqual([])
  await window.dialog.getByRole("button", { name: "Erase" }).click()
  await eventually(() => expect(stored(user, gone)).toEqual([]))
  await window.notifications(/Erased/).waitFor()
  await window.screenshot(`editor-cleared-${gone}`)
  expect(stored(user, kept)).not.toEqual([])
  await window.command("Notifications: Clear All Notifications")
}

/** Not in the editor of the hints, since a question waits until a hint has had its time. */
async function asksAQuestion(user, window) {
  // A question goes where you last worked.
  await shows(window.focusItem, "Idle")
  await window.openFile("wombat.txt")
  await window.type("here")
  await shows(window.focusItem, "Coding")
  user.lull(["config", "set", "checks.reactions", "true"])
  const question = window.notifications(/reaction test/)
  await question.hover()
  await shows(question, /Snooze 30 min\s+Not today\s+Stop asking/)
  await window.screenshot("editor-question")
  await question.getByRole("button", { name: "Take the test" }).click()
  await showsView(window, "Checks", /reaction/i)

  await window.command("lull: Rate Your Sleepiness")
  await window.pick(/^\s*3\s/)
  await eventually(() => expect(stored(user, "sleepiness.rated")).toMatchObject([{ rating: 3 }]))
}

// Steps share an editor where they can, since one takes longer to start than most of them.
it("guesses waits, sets up, times a turn by its hooks, exports and clears it, asks a question, and pauses", async () => {
  const user = await editorUser({ guess: { commandSeconds: 2, diskSeconds: 3 } })
  const window = await user.open("numbat", ["wombat.txt", "quokka.txt"])
  await shows(window.status, /0m/)
  await guessesAWait(user, window)
  await setsUp(user, window)
  await timesATurnByHooksThatNeedNoNode(user, window)
  expectNoContent(user)
  await exportsTurns(user, window)
  await clears(user, window, "Clear Counts", { gone: "agent.acted", kept: "turn.started" })
  await clears(user, window, "Clear Interval Log", { gone: "turn.started", kept: "window.opened" })
  await asksAQuestion(user, window)
  await holdsAndPauses(user, window)
})

/** Gives the focused window, once the other is closed. */
async function offersInTheFocusedWindow(user) {
  const first = await user.open("first", ["a.txt"])
  await first.openFile("a.txt")
  await first.blur()
  const second = await user.open("second", ["b.txt", "wombat.txt"])
  await second.openFile("b.txt")
  await second.type("here")
  await second.save()
  await second.notifications(OFFER).hover()
  await shows(first.status, "break ready")
  await first.screenshot("editor-window-behind")
  await second.screenshot("editor-window-focused")
  expect(await first.notifications(OFFER).count()).toBe(0)
  expect(stored(user, "break.offered")).toHaveLength(1)
  expect(stored(user, "window.opened")).toHaveLength(2)

  await second.notifications(OFFER).getByRole("button", { name: "Snooze" }).click()
  await untilStored(user, "break.snoozed", 1)
  const { now, stretchMs } = await user.state()
  expect(stretchMs).toBeLessThanOrEqual(now - user.satFrom)
  expect(stretchMs).toBeGreaterThanOrEqual(SAT_MS)
  await eventually(async () => expect(await first.status.innerText()).toBe(await second.status.innerText()))
  await first.page.close()
  return second
}

async function showsTheDashboard(user, window) {
  await window.command("lull: Show Status")
  const dashboard = window.webview()
  await shows(dashboard.getByRole("main"), /5\dm at the desk/)
  expect((await user.state()).fault).toBeNull()
  await window.screenshot("editor-dashboard")
  for (const name of ["The day", "History", "Activity"]) {
    await dashboard.getByRole("navigation").getByRole("link", { name }).click()
    await shows(dashboard.locator('nav [aria-current="page"]'), name)
    await dashboard.locator('.loading, [aria-busy="true"]').first().waitFor({ state: "detached" })
    expect(await dashboard.getByRole("alert").allInnerTexts()).toEqual([])
    await window.screenshot(`editor-dashboard-${name.toLowerCase().replace(" ", "-")}`)
  }
  expect(user.violations).toEqual([])
  // The policy is in force, and a breach of it would have been heard.
  await dashboard.locator("body").evaluate((body) => body.setAttribute("style", "color: red"))
  await eventually(() => expect(user.violations.splice(0)).toHaveLength(1))
}

async function sharesASetting(user, window) {
  const changes = () => [...stored(user, "editor.saved"), ...stored(user, "editor.edited")]
  const before = changes()
  const field = await window.setting("lull.breaks.snoozeMinutes")
  await field.fill("7")
  await field.blur()
  await eventually(() => expect(configOf(user).breaks).toEqual({ ...ONLY_A_SAVE, snoozeMinutes: 7 }))
  user.lull(["config", "set", "breaks.snoozeMinutes", "9"])
  await eventually(async () => {
    // The editor may give the field the focus back, and redraws none that has it.
    await field.blur()
    expect(await field.inputValue()).toBe("9")
  })
  await window.screenshot("editor-setting")
  await window.command("View: Close Editor")
  expect(changes()).toEqual(before)
}

async function recordsWhileTheDaemonIsDown(user, window) {
  const saves = stored(user, "editor.saved").length
  user.json(["daemon", "stop"])
  await shows(window.status, "daemon down")
  await window.openFile("wombat.txt")
  await window.type("quokka")
  await window.save()
  await untilStored(user, "editor.saved", saves + 1)
  await shows(window.status, "daemon down")
  await window.screenshot("editor-daemon-down")
  await window.status.click()
  await shows(window.status, /5\dm|break ready/)
  expect(configOf(user).breaks.snoozeMinutes).toBe(9)
}

it("keeps one clock for two windows, shows the dashboard, shares settings, and outlasts the daemon", async () => {
  const user = await overdueUser()
  const window = await offersInTheFocusedWindow(user)
  await showsTheDashboard(user, window)
  await sharesASetting(user, window)
  await recordsWhileTheDaemonIsDown(user, window)
})
