import { expect, it } from "vitest"
import { focusText, hourItem, statusInWords, stuckInWords } from "../src/focus/words.ts"

const idle = {
  focus: null,
  struggle: null,
  deepWorkMinutes: 1,
  parts: [],
  struggleParts: [],
  doing: "idle",
  flowMs: 0,
  shield: { mode: "auto", isUp: false },
}

it("shows flow with its whole minutes and the shield, and the parts in the tooltip", () => {
  const parts = [
    { name: "rhythm", value: 1, usual: null, points: 80 },
    { name: "switches", value: 1, usual: null, points: -5 },
  ]
  const shield = { mode: "auto", isUp: true }
  const { text, tooltip } = focusText({ ...idle, doing: "flow", flowMs: 400_000, focus: 75, parts, shield })
  expect(text).toBe("$(flame) In flow 6m $(shield)")
  expect(tooltip).toContain("Focus 75 of 100\n  +80 Rhythm: 100% even\n  −5 Switches: 1 in the last minute")
})

it("gives no score where there is no evidence", () => {
  expect(focusText(idle).tooltip + statusInWords(idle) + stuckInWords(idle, 70)).not.toMatch(/of 100|null/)
})

it("says that you may be stuck only once the struggle has lasted", () => {
  const answer = (struggle, isStuck) =>
    stuckInWords({ ...idle, struggle, isStuck, struggleReason: "errors" }, 70)
  expect([answer(20, false), answer(80, false), answer(80, true)]).toEqual([
    "It does not look so. Struggle is 20 of 100.",
    expect.stringMatching(/^Too early to say\..*errors/),
    expect.stringMatching(/^Perhaps\..*errors/),
  ])
})

it("says how much data stands behind an hour", () => {
  expect(hourItem({ hour: 23, focus: 71.6, minutes: 40, days: 1 })).toEqual({
    label: "23:00–24:00",
    description: "focus 72, from 40 minutes on 1 day",
  })
})
