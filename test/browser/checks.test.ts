import { expect } from "vitest"
import { stored } from "../hosts/ledger.ts"
import { browserUser, eventually, it, newPage, seriousFaults } from "./support.ts"

const shows = (locator, text) => eventually(async () => expect(await locator.innerText()).toMatch(text))

it("asks, takes both forms and the reaction test, and counts the answers", async () => {
  const user = browserUser({ checks: { reactions: true } })
  const page = await newPage()
  await page.goto(`${user.link()}&view=checks`)
  const region = (name) => page.getByRole("region", { name, exact: true })

  await page.getByRole("heading", { name: "Checks" }).click()
  await region("A question").waitFor()
  await region("When lull asks").getByLabel("Reactions", { exact: true }).waitFor()
  expect(await seriousFaults(page)).toEqual([])
  await page.getByRole("button", { name: "Stop asking" }).click()
  await region("A question").waitFor({ state: "detached" })
  expect(user.json(["config", "get", "checks.reactions"])).toBe(false)

  await page.getByLabel("Fighting sleep").check()
  await region("Sleepiness").getByRole("button", { name: "Save" }).click()
  await shows(region("Sleepiness"), /Noted: 9 of 9, sleepy/)
  await page.getByLabel("Mental demand").fill("80")
  await region("Workload").getByRole("button", { name: "Save" }).click()
  await shows(region("Workload"), /Noted: 55 of 100/)

  const start = page.getByRole("button", { name: "Start the test" })
  await page.clock.install()
  await start.click()
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true, configurable: true })
    document.dispatchEvent(new Event("visibilitychange"))
    Object.defineProperty(document, "hidden", { value: false })
  })
  await shows(region("Reaction test"), /Abandoned/)

  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000)
  await start.click()
  const pad = page.getByRole("button", { name: "Press when the counter appears" })
  await pad.waitFor()
  await page.keyboard.press("Space")
  // No wait is longer than 4 s, so each jump ends on the frame that shows a counter.
  for (const ms of [500, 250, 250, 250]) {
    await page.clock.fastForward(4000)
    await page.clock.fastForward(ms)
    await (ms === 500 ? pad.dispatchEvent("pointerdown") : page.keyboard.press("Space"))
  }
  await page.clock.fastForward(180_000)
  await page.clock.resume()
  await eventually(() =>
    expect(stored(user, "reactions.tested")).toMatchObject([
      { responses: 4, lapses: 1, falseStarts: 1, medianMs: 250, speed: 3.5 },
    ]),
  )
  await shows(page.getByRole("row", { name: /Focus and reaction speed/ }), /0 of 1\s+Too few answers/)
})
