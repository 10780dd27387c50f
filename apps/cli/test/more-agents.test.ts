import { rmSync } from "node:fs"
import { join } from "node:path"
import { expect, it } from "vitest"
import { CHATS, writeChat } from "../../../packages/agents/test/chats.ts"
import { write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"

it("reports the chats of every agent unasked, and keeps erased ones erased", () => {
  const { json, lull, folder } = newUser()
  const project = join(write(join(folder, "shop/README.md"), ""), "..")
  for (const chat of CHATS.filter(({ name }) => name !== "copilot-editor")) writeChat(folder, chat, project)
  const agents = () => [...new Set(json(["turns", "--period=all"]).map(({ agent }) => agent))].sort()
  expect(agents()).toEqual(["antigravity", "cline", "copilot", "droid", "kimi", "kiro", "pi", "qwen"])
  const doctor = lull(["doctor"]).stdout
  expect(doctor).toMatch(/pi import +up to date/)
  expect(doctor).toContain("Gemini CLI was not found")

  json(["erase", "--project", project, "--yes"])
  expect([agents(), json(["import"]).events]).toEqual([[], 0])
  json(["erase", "--all", "--yes"])
  expect(json(["import"]).events).toBe(0)
})

it("erases with its project what Antigravity did before its tools named a folder", () => {
  const { json, folder, home } = newUser()
  const project = join(write(join(folder, "shop/README.md"), ""), "..")
  const chat = CHATS.find(({ name }) => name === "antigravity")
  const [prompt, , , reply, ...later] = chat.records(project)
  const turns = () => json(["turns", "--period=all"]).map(({ project }) => project)
  writeChat(folder, chat, project, [prompt, reply])
  expect(turns()).toEqual([null])
  const command = { ...later[1], tool_calls: [{ name: "run_command", args: { Cwd: project } }] }
  writeChat(folder, chat, project, [prompt, reply, later[0], command])
  expect(turns().map(Boolean).sort()).toEqual([false, true])

  json(["erase", "--project", project, "--yes"])
  rmSync(join(home, "cache"), { recursive: true, force: true })
  expect(turns()).toEqual([])
})

it("names a file of an unknown shape in each report, and in the doctor", () => {
  const { lull, folder } = newUser()
  write(join(folder, ".pi/agent/sessions/app/new.jsonl"), '{"schema":99}\n')
  for (const _ of [1, 2]) expect(lull([]).stderr).toMatch(/new\.jsonl: its records have a shape/)
  expect(lull(["doctor"]).stdout).toMatch(/pi format +lull does not know the shape of 1 file/)
})

it("shows what the tokens cost in the report, in SQL and in an export", () => {
  const { lull, json, store } = newUser()
  const chat = { at: Date.UTC(2026, 2, 2, 9), agent: "pi", session: "a", type: "tokens.used" }
  const tokens = { inputTokens: 1e6, outputTokens: 2e5, cacheReadTokens: 0, cacheWriteTokens: 0 }
  store(["claude-haiku-4-5", "my-own"].map((model) => ({ ...chat, ...tokens, model })))
  expect(json(["report"]).usage).toEqual({ ...tokens, inputTokens: 2e6, outputTokens: 4e5, costUsd: 2 })
  expect(lull(["report", "--full"]).stdout).toMatch(
    /claude-haiku-4-5 +\$2\.00.*my-own +no price.*list prices/s,
  )
  const rows = [
    { model: "claude-haiku-4-5", cost_usd: 2 },
    { model: "my-own", cost_usd: null },
  ]
  expect(json(["sql", "SELECT model, cost_usd FROM usage ORDER BY 1"])).toEqual(rows)
  expect(json(["export", "usage"])).toMatchObject(rows)
  expect(json(["export", "days"])).toMatchObject([{ cost_usd: 2, output_tokens: 4e5 }])
})
