import { expect } from "vitest"
import { DAY_MS, EEG_CAVEAT, MINUTE_MS, utcDate } from "../../packages/core/src/internal.ts"
import { at, epochs } from "../../packages/core/test/given.ts"
import { browserUser, it, seriousFaults, visit } from "./support.ts"

const SIDEBAR = { width: 320, height: 720 }
const from = (start, events) => events.flat().map((event) => ({ ...event, at: event.at - at(0) + start }))

it("draws a day of nothing but EEG with its gaps, and shows the present reading", async () => {
  const user = browserUser({ eeg: { windowSeconds: 300 } })
  const morning = Date.now() - (Date.now() % DAY_MS) - 2 * DAY_MS + 540 * MINUTE_MS
  user.store(from(morning, [epochs(0, 3, 2), epochs(3, 4, 2, { good: 0 }), epochs(30, 31, 2)]))
  user.store(from(Date.now() - MINUTE_MS, epochs(0, 0.1, 2)))
  const page = await user.open(`day/${utcDate(morning + DAY_MS)}`, {
    viewport: SIDEBAR,
    reducedMotion: "reduce",
  })
  await page.getByRole("button", { name: "Previous day" }).click()
  const textOf = (name) => page.getByRole("region", { name, exact: true }).textContent()
  const barsIn = async (kind) => (await page.locator(`path.${kind}`).first().getAttribute("d")).match(/M\d+/g)

  expect(await barsIn("band")).toEqual(["M0", "M1", "M2", "M30"])
  expect(await barsIn("fit")).toEqual(["M0", "M1", "M2", "M3", "M30"])
  await page.getByRole("slider", { name: "EEG by the minute" }).press("End")
  await page.getByText("09:30: delta 20, theta 10, alpha 10, beta 10, gamma 2 µV², fit 100%").waitFor()
  expect(await textOf("Timeline")).toContain(EEG_CAVEAT)
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(SIDEBAR.width)
  expect(await seriousFaults(page)).toEqual([])

  await visit(page, "focus")
  expect(await textOf("EEG now")).toContain("EEG focus 50 of 100")
  expect(await textOf("EEG focus by hour")).toContain(EEG_CAVEAT)
  expect(await seriousFaults(page)).toEqual([])
  expect(user.json(["focus"]).eeg.focus).toBe(50)
})
