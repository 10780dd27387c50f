import { expect } from "vitest"
import { addDays, utcDate } from "../../packages/core/src/internal.ts"
import { simulate } from "../../packages/core/src/testing/index.ts"
import { browserUser, eventually, it, seriousFaults } from "./support.ts"

const SIDEBAR = { width: 320, height: 720 }

it("says why there is no score, and sets the shield", async () => {
  const user = browserUser()
  const page = await user.open("focus")
  expect(await page.getByRole("region", { name: "Focus now" }).textContent()).toContain("Too few edits")
  expect(await page.locator(".empty").textContent()).toContain("No focus scores")
  await page.getByRole("button", { name: "On", exact: true }).click()
  await page.getByText("The shield is forced on").waitFor()
  expect(user.json(["focus"]).shield.mode).toBe("on")
})

it("opens with the period that its address names, which can then be changed", async () => {
  const page = await browserUser().open("focus/today")
  const period = page.getByRole("group", { name: "Period" })
  const shows = (name) =>
    eventually(async () =>
      expect(await period.getByRole("button", { pressed: true }).textContent()).toBe(name),
    )
  await shows("Today")
  await period.getByRole("button", { name: "30 days" }).click()
  await shows("30 days")
  await page.evaluate(() => location.assign("#/focus/no-such-period"))
  await shows("7 days")
})

it.each(["light", "dark"])(
  "fits a sidebar, and reads out hours by key, in the %s theme",
  async (colorScheme) => {
    const user = browserUser()
    user.store(simulate({ seed: 2, days: 5, from: addDays(utcDate(Date.now()), -6), editor: true }))
    const page = await user.open("focus", { colorScheme, viewport: SIDEBAR, reducedMotion: "reduce" })
    await page.locator('.heat [tabindex="0"]').press("Home")
    await page.keyboard.press("ArrowRight")
    await eventually(async () =>
      expect(await page.locator(".heat-reading").textContent()).toContain("01:00–02:00"),
    )
    expect(await page.getByRole("region", { name: "Best hours" }).getByRole("row").count()).toBe(4)
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(SIDEBAR.width)
    expect(await seriousFaults(page)).toEqual([])
  },
)
