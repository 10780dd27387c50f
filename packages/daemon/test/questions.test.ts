import { readFileSync } from "node:fs"
import { join } from "node:path"
import { SECOND_MS } from "@lull/core/internal"
import { expect, it } from "vitest"
import { stage } from "./stage.ts"

async function reminded() {
  const daemon = await stage(Date.parse("2026-01-05T09:00:00Z"), {
    settings: { checks: { reactions: true } },
  })
  await daemon.append({ type: "user.acted", surface: "terminal" })
  await daemon.clock.pass(40 * SECOND_MS)
  expect(daemon.titles()).toEqual(["Time for the reaction test"])
  return daemon
}

it.each([
  ["later", "snooze", true],
  ["not-today", "not-today", true],
  ["stop-asking", "not-today", false],
])("puts a question off at the desktop's %s button", async (button, by, staysOn) => {
  const daemon = await reminded()
  await daemon.press(button)
  await expect.poll(() => daemon.stored("question.deferred")).toMatchObject([{ question: "reactions", by }])
  expect(daemon.titles()).toEqual([])
  const { checks } = JSON.parse(readFileSync(join(daemon.home, "config.json"), "utf8"))
  expect(checks?.reactions === true).toBe(staysOn)
})

it("opens the dashboard at the question to answer it", async () => {
  const daemon = await reminded()
  await daemon.press("answer")
  expect(daemon.opened).toEqual(["checks/reactions"])
})
