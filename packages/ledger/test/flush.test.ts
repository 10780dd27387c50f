import { fsyncSync } from "node:fs"
import { expect, it, vi } from "vitest"
import { tempDir } from "../../../test/support/files.ts"
import { appendEvents } from "../src/append/index.ts"

vi.mock("node:fs", async (original) => {
  const fs = await original()
  return { ...fs, fsyncSync: vi.fn(fs.fsyncSync) }
})

const sign = { type: "user.acted", surface: "editor" }

it.each([
  [1, sign],
  [1, { type: "break.finished", seconds: 60, category: "walk" }],
  [0, { ...sign, via: "import" }],
  [0, { type: "agent.acted", agent: "claude", session: "s", action: "shell" }],
])("flushes only what no transcript could bring back: %i times for %j", (times, event) => {
  const home = tempDir()
  appendEvents(home, [{ ...sign, at: 1 }])
  fsyncSync.mockClear()
  appendEvents(home, [{ ...event, at: 2 }])
  expect(fsyncSync).toHaveBeenCalledTimes(times)
})
