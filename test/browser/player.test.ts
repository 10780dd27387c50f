import { readdirSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { expect } from "vitest"
import { MINUTE_MS, SECOND_MS } from "../../packages/core/src/internal.ts"
import { browserUser, eventually, it, SOON, seriousFaults, visit } from "./support.ts"

const shows = (locator, text) => eventually(async () => expect(await locator.innerText()).toMatch(text))

function stored(user, type) {
  const ledger = join(user.home, "ledger")
  return readdirSync(ledger, { recursive: true, encoding: "utf8" })
    .filter((path) => /events-.*\.jsonl$/.test(path))
    .flatMap((path) => readFileSync(join(ledger, path), "utf8").split("\n").filter(Boolean))
    .map((line) => JSON.parse(line))
    .filter((event) => event.type === type)
}

const finishedOnce = (user) =>
  eventually(() => {
    expect(stored(user, "break.finished")).toHaveLength(1)
    return stored(user, "break.finished")[0]
  })

/** A break in play, on a clock that the test can put forward. */
async function playing(id, options = {}) {
  const user = browserUser()
  const page = await user.open("now", options)
  await page.clock.install()
  await visit(page, `break/${id}`)
  await eventually(() => expect(stored(user, "break.started")).toHaveLength(1))
  return { user, page, main: page.getByRole("main") }
}

it("plays an offer that is accepted, and counts it", async () => {
  const user = browserUser(SOON)
  const page = await user.open("now")
  await page.clock.install()
  await user.sitDown()
  await page.getByRole("button", { name: "Start", exact: true }).click()
  await eventually(async () => expect((await user.state()).breaks.running).not.toBeNull())
  const [{ seconds }] = stored(user, "break.offered")
  expect(await seriousFaults(page)).toEqual([])

  await page.clock.fastForward(10 * MINUTE_MS)
  await shows(page.getByRole("main"), /It counted/)
  expect(await seriousFaults(page)).toEqual([])
  await page.keyboard.press("Enter")
  await page.waitForURL(/#\/now$/)
  expect(await finishedOnce(user)).toMatchObject({ seconds })
  expect(user.json(["report"]).breaks.count).toBe(1)
})

it("pauses, moves on and leaves by key, and counts neither paused nor skipped time", async () => {
  const { user, page, main } = await playing("neck")
  await page.keyboard.press("Space")
  await shows(main, /Paused: Head tilt, left/)
  const [minutes, seconds] = (await page.getByRole("timer").innerText()).split(":").map(Number)
  const leftSeconds = minutes * 60 + seconds
  await page.clock.fastForward(5 * MINUTE_MS)
  await page.keyboard.press("ArrowRight")
  await shows(main, /Paused: Head tilt, right/)
  await shows(page.getByRole("timer"), "0:45")
  await page.keyboard.press("Escape")
  await page.waitForURL(/#\/now$/)
  expect(Math.abs((await finishedOnce(user)).seconds - (60 - leftSeconds))).toBeLessThanOrEqual(1)
})

it("pauses at the space bar after a click, and remembers the chime", async () => {
  const { page, main } = await playing("neck")
  await page.getByLabel("Chime").check()
  await page.getByRole("button", { name: "Next" }).click()
  await page.keyboard.press("Space")
  await shows(main, /Paused: Head tilt, right/)
  await visit(page, "break/wrists")
  expect(await page.getByLabel("Chime").isChecked()).toBe(true)
})

it("calls you back when an agent needs you, and when it is done", async () => {
  const { user, page } = await playing("even-breathing")
  const strip = page.getByRole("region", { name: "Agents" })
  user.hook("UserPromptSubmit")
  await shows(strip, /working \d/)
  user.hook("PermissionRequest", { tool_name: "Bash" })
  await shows(strip.getByRole("status"), /needs you: claude is asking for permission/)
  expect(await seriousFaults(page)).toEqual([])
  user.hook("Stop")
  await shows(strip.getByRole("status"), /is done/)
})

it("tells of a break whose page is left", async () => {
  const { user, page } = await playing("even-breathing")
  await page.clock.fastForward(30 * SECOND_MS)
  await page.goto("about:blank")
  expect((await finishedOnce(user)).seconds).toBeGreaterThanOrEqual(30)
})

it("tells of a break whose page is left before the daemon has answered its start", async () => {
  const user = browserUser()
  const page = await user.open("now")
  await page.clock.install()
  await page.evaluate(() => {
    const send = fetch
    window.fetch = (url, options) =>
      send(url, options).then((answer) => (url.endsWith("/break/start") ? new Promise(() => {}) : answer))
  })
  await visit(page, "break/even-breathing")
  await eventually(() => expect(stored(user, "break.started")).toHaveLength(1))
  await page.clock.fastForward(30 * SECOND_MS)
  await page.goto("about:blank")
  expect((await finishedOnce(user)).seconds).toBeGreaterThanOrEqual(30)
  expect((await user.state()).breaks.running).toBeNull()
})

// On the real clock, since a test's clock hides from the page that it was reloaded.
it("goes on with the same break after a reload, and counts it once", async () => {
  const user = browserUser({ breaks: { seconds: 14 } })
  const page = await user.open("break")
  const main = page.getByRole("main")
  await shows(page.getByRole("timer"), /0:0[23]/)
  await page.reload()
  expect(await page.getByRole("timer").innerText()).toMatch(/0:0[0-3]/)
  await shows(main, /It counted/)
  await page.reload()
  await shows(main, /It counted/)
  expect(user.json(["report"]).breaks).toMatchObject({ count: 1, movedMs: 14 * SECOND_MS })
  expect((await user.state()).breaks.running).toBeNull()
})

it("plays on without the daemon, and tells it when it is back", async () => {
  const { user, page, main } = await playing("neck")
  process.kill(user.listing().pid, "SIGKILL")
  await shows(main, /cannot be seen/)
  await page.clock.fastForward(MINUTE_MS)
  await shows(main, /will be counted when the daemon is back/)
  user.startDaemon()
  await shows(main, /It counted/)
  expect(await finishedOnce(user)).toMatchObject({ seconds: 60, category: "stretch" })
})

it.for(["reduce", "no-preference"])("moves the figure or not, as asked: %s", async (reducedMotion) => {
  const { page } = await playing("jumping-jacks", { reducedMotion })
  const pictures = new Set()
  for (const _ of [1, 2, 3]) {
    await page.clock.runFor(300)
    pictures.add(await page.getByRole("img").innerHTML())
  }
  expect(pictures.size > 1).toBe(reducedMotion !== "reduce")
})

it("starts nothing for a routine that there is not", async () => {
  const user = browserUser()
  const page = await user.open("break/no-such-thing")
  await shows(page.getByRole("main"), /There is no routine "no-such-thing"/)
  expect((await user.state()).breaks.running).toBeNull()
})
