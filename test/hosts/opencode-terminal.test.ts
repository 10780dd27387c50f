import { setTimeout as pause } from "node:timers/promises"
import { expect, it } from "vitest"
import { daemonUser } from "../../packages/daemon/test/running.ts"
import { bin, newUser } from "../support/lull.ts"
import { program } from "./drivers/host.ts"
import { newProject, opencodeEnv, openOpencode } from "./drivers/opencode.ts"
import { openTerminal } from "./drivers/terminal.ts"
import { stored, untilStored } from "./ledger.ts"
import { hold, say } from "./model/steps.ts"

const SETTINGS = {
  breaks: { intervalMinutes: 0.2, patienceMinutes: 0, seconds: 120 },
  summary: { enabled: false },
}
const DEBOUNCE_MS = 3_000
/** Longer than the debounce, with the time for which one report of input counts. */
const BUSY_MS = 6_000
const WHEEL_UP = "\x1b[<64;20;10M"

/** Acts again and again, until `BUSY_MS` after `isDue` first holds. */
async function keepOn(act, isDue = () => true) {
  for (; !isDue(); await pause(250)) act()
  for (const end = Date.now() + BUSY_MS; Date.now() < end; await pause(250)) act()
}

it("asks for a yes, holds back while you type or scroll, and shows an offer and a call back", async (test) => {
  const user = daemonUser(SETTINGS, { PATH: newUser().env.PATH })
  const files = { "idle-continue.json": { debounce_delay_ms: DEBOUNCE_MS } }
  const stage = await newProject(user, "storefront", files, test.onTestFinished)
  stage.approve()
  stage.put("idle-prompt.md", "Take the next task")
  const env = opencodeEnv(user, [])
  expect(user.lull(["install", "opencode"])).toMatchObject({ status: 0 })
  const tui = await openOpencode({ ...stage, env }, [program("opencode")], "Take the next task")
  tui.press("Enter")
  await tui.shows("trust idle-prompt.md")
  await tui.shows("Yes, continue")
  tui.press("Down")
  tui.press("Enter")
  await expect.poll(tui.screen).not.toContain("trust idle-prompt.md")

  const [first, second] = [hold(), hold()]
  await tui.prompt("Get going", [first, say("First done"), second, say("Second done")])
  await first.reached
  tui.type("x")
  first.release()
  await keepOn(
    () => [tui.type("x"), tui.press("BSpace")],
    () => stored(user, "turn.ended").length > 0,
  )
  await keepOn(() => tui.type(WHEEL_UP))
  expect(stored(user, "turn.ended")).toHaveLength(1)
  expect(stored(user, "continue.sent")).toEqual([])
  await second.reached
  await tui.shows("Take the next task")

  user.json(["daemon", "start"], { env: { PATH: "" } })
  await tui.shows("lull break")
  openTerminal([process.execPath, bin, "break"], { cwd: user.folder, env: user.env })
  await untilStored(user, "break.started", 1)
  second.release()
  await tui.shows("storefront is done")
})
