import { join } from "node:path"
import { expect, onTestFinished } from "vitest"
import { SECOND_MS, timeOfDay } from "../../packages/core/src/internal.ts"
import { eventually } from "../../packages/daemon/test/running.ts"
import { museCsv } from "../../packages/eeg/test/recordings.ts"
import { textUnder, write } from "../support/files.ts"
import { NEXT_PROMPT, newDesk, SAT_MS } from "./day/desk.ts"
import { expectOneStretch, expectTheReportIn, portray, reported } from "./day/figures.ts"
import { it, shows } from "./drivers/editor.ts"
import { noticesShown, stored, untilStored } from "./ledger.ts"
import { hold, say, shell } from "./model/steps.ts"

const OFFER = /You have sat for/
const CALL = /project needs you/
const RECORDING_SECONDS = 20
/** From this length on, a break counts. */
const COUNTS_MS = 10 * SECOND_MS

const reads = (page, text) => eventually(async () => expect(await page.words()).toMatch(text))
const set = (user, key, value) => user.json(["config", "set", key, value])

/** The surface of each notice of a kind. */
function surfacesOf(user, kind) {
  const attached = stored(user, "surface.attached")
  return noticesShown(user, kind).map(
    (shown) => attached.find((each) => each.instance === shown.instance).surface,
  )
}

/** Gives each agent's answer, held back. */
async function work(desk) {
  const { user, editor, tab, popup, dashboard, claude, codex } = desk
  const recording = write(join(user.folder, "muse.csv"), museCsv(RECORDING_SECONDS))
  const playing = user.start(["eeg", "play", recording], { stdio: "ignore" })
  onTestFinished(() => void playing.kill())
  await dashboard.goto(user.json(["ui", "--no-open"]).url)

  await tab.getByLabel("Notes").press("w")
  await eventually(() => expect(stored(user, "user.acted").filter(({ typing }) => typing)).not.toEqual([]))
  const answers = { claude: hold(), codex: hold() }
  await claude.prompt("Make the quokka", [answers.claude, shell("touch made"), say("It is made")])
  await codex.prompt("Bill the quokka", [answers.codex, say("That is done"), say("The next is done too")])
  await Promise.all([answers.claude.reached, answers.codex.reached])
  await untilStored(user, "turn.started", 2)
  await editor.openFile("notes.txt")
  await editor.type("numbat")
  await editor.save()
  await untilStored(user, "editor.saved", 1)

  await shows(editor.status, /\d:\d\d \+1/)
  for (const agent of [/project \(claude\) +working/, /billing \(codex\) +working/]) await reads(popup, agent)
  for (const place of ["project", "billing"]) await shows(dashboard.getByRole("main"), place)
  await eventually(() => expect(stored(user, "eeg.measured")).not.toEqual([]))
  expect(user.json(["status"]).stretchMs).toBeGreaterThan(SAT_MS)
  await expectOneStretch(desk)
  await portray(popup, "popup")
  await portray(dashboard, "now")
  return answers
}

async function takeAnEarlyOffer({ user, editor, tab, popup, dashboard }) {
  expect(stored(user, "break.offered")).toEqual([])
  set(user, "breaks.earlyMinutes", "15")
  const offer = editor.notifications(OFFER)
  // Under the pointer, a notification does not fade.
  await offer.hover()
  expect(stored(user, "break.offered")).toMatchObject([{ reason: "early", moment: "agent-wait" }])
  expect(surfacesOf(user, "offer")).toEqual(["editor"])
  await shows(editor.status, "break ready")
  await portray(editor.page, "offer")
  await portray(dashboard, "now-offer")
  expect(await tab.buttons()).not.toContain("Start")

  await offer.getByRole("button", { name: "Start" }).click()
  await untilStored(user, "break.started", 1)
  await shows(editor.webview().getByRole("timer"), /\d:\d\d/)
  await shows(editor.status, "on a break")
  await reads(popup, "On a break")
  expect(user.json(["status"]).breaks.running).not.toBeNull()
}

async function beContinued({ user, codex }, answer) {
  answer.release()
  await codex.shows("The next is done too")
  await untilStored(user, "turn.ended", 2)
  expect(JSON.stringify(codex.model.requests)).toContain(NEXT_PROMPT)
}

async function beCalledBack({ user, editor, tab, popup, claude }, answer) {
  await eventually(() => expect(Date.now() - stored(user, "break.started")[0].at).toBeGreaterThan(COUNTS_MS))
  answer.release()
  await editor.notifications(CALL).waitFor()
  await shows(editor.webview().getByRole("main"), CALL)
  expect(noticesShown(user, "call-back").filter(({ agent }) => agent === "claude")).toMatchObject([
    { cause: "permission" },
  ])
  await shows(editor.status, CALL)
  await reads(popup, /project \(claude\) +needs/)
  expect(await tab.words()).not.toMatch(CALL)
  await portray(editor.page, "call-back")

  // By key, since the notifications may cover the buttons.
  await editor.webview().getByRole("button", { name: "End", exact: true }).press("Enter")
  await untilStored(user, "break.finished", 1)
  await editor.webview().getByRole("button", { name: "Back to work" }).press("Enter")
  await claude.shows("Do you want to proceed")
  claude.press("Enter")
  await claude.shows("It is made")
  await untilStored(user, "turn.ended", 3)
  await eventually(() => expect(user.json(["status"]).queue).toHaveLength(2))
  for (const chat of ["claude", "codex"]) user.json(["dismiss", chat])
  await shows(editor.status, /^\s*\dm\s*$/)
  await reads(popup, /\b\dm +at the desk/)
}

async function readTheSummary({ user, editor, tab, dashboard }) {
  await eventually(async () => expect((await user.state()).why.because).toBe("away"))
  set(user, "summary.at", timeOfDay(Date.now(), user.env.TZ))
  set(user, "summary.enabled", "true")
  const summary = editor.notifications(/Your day's summary/)
  await summary.hover()
  const { sat, longest, worked, moved } = reported(user)
  await shows(
    summary,
    RegExp(
      `Longest sit: ~${longest}\\.\\s+You sat for about ${sat}\\. Agents worked for ${worked}\\. 1 break, ${moved} moved`,
    ),
  )
  expect(surfacesOf(user, "summary")).toEqual(["editor"])
  expect(await tab.words()).not.toContain("summary")
  expect(user.lull(["report", "--period", "today"]).stdout).toMatch(
    RegExp(`Agents worked +${worked}[^]*You sat +~${sat}[^]*Longest sit +~${longest}`),
  )
  await portray(editor.page, "summary")

  await summary.getByRole("button", { name: "Show history" }).click()
  await expectTheReportIn(editor.webview(), user)
  await portray(editor.page, "editor-report")
  await expectTheReportIn(dashboard, user)
  await portray(dashboard, "history")
  await dashboard.getByRole("navigation").getByRole("link", { name: "The day" }).click()
  await shows(dashboard.getByRole("region", { name: "Timeline" }), /Alpha/)
  await portray(dashboard, "timeline")
}

it("lives a day with one clock, one offer and the same figures everywhere", {
  timeout: 480_000,
}, async (test) => {
  const desk = await newDesk(test)
  const answers = await work(desk)
  await takeAnEarlyOffer(desk)
  await beContinued(desk, answers.codex)
  await beCalledBack(desk, answers.claude)
  await readTheSummary(desk)

  const { user, daemonPid } = desk
  const turns = user.json(["turns"]).map(({ agent, by, outcome }) => `${agent} ${by} ${outcome}`)
  expect(turns.sort()).toEqual(["claude human done", "codex human done", "codex machine done"])
  expect(stored(user, "break.offered")).toHaveLength(1)
  expect(user.listing().pid).toBe(daemonPid)
  expect(textUnder(join(user.home, "ledger"))).not.toMatch(/quokka|numbat|touch /)
})
