import { readFileSync } from "node:fs"
import { expect } from "vitest"
import { browserUser, it } from "./support.ts"

it("downloads the chosen table from the history view", async () => {
  const user = browserUser()
  const chat = { agent: "claude", session: "s" }
  const at = Date.UTC(2026, 2, 2, 9)
  user.store([
    { type: "turn.started", at, ...chat },
    { type: "turn.ended", at: at + 90_000, ...chat, outcome: "done" },
  ])
  const page = await user.open("history")
  await page.getByRole("combobox", { name: "What to export" }).selectOption({ label: "Days (CSV)" })
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Export", exact: true }).click(),
  ])
  expect(download.suggestedFilename()).toBe("lull-days.csv")
  expect(readFileSync(await download.path(), "utf8")).toMatch(/^\ufeffdate,turns,.*\r\n2026-03-0\d,1,90000,/)
})
