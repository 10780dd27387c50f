import { join } from "node:path"
import { expect, it } from "vitest"
import { write } from "../../../test/support/files.ts"
import { newUser } from "../../../test/support/lull.ts"

const T = Date.parse("2026-03-02T09:00:00Z")
const DAY = [
  ["w1", "beforeSubmitPrompt", "a", 0],
  ["w1", "beforeShellExecution", "a", 4],
  ["w1", "afterShellExecution", "a", 5],
  ["w1", "beforeReadFile", "a", 6],
  ["w1", "subagentStart", "a", 7],
  ["w2", "beforeSubmitPrompt", "b", 10],
  ["w1", "stop", "a", 60],
  ["w2", "stop", "b", 40],
].map(([workspace, hook, session, seconds]) => ["+", workspace, hook, session, T + seconds * 1000].join("\t"))

it.each([
  ['{"w1": "/src/shop"}', DAY.join("\n")],
  ['\ufeff{"w1": {"name": "Shop", "path": "/src/shop"}}', `\ufeff${DAY.join("\r\n\r\n")}\r\n`],
  ['{"workspaces": [{"id": "w1", "uri": "file:///src/shop"}]}', `${DAY.join("\n")}\n+\tw1\tstop\ta\t177`],
])("imports the AI Activity Timer's day files once, beside %j", (workspaces, day) => {
  const { json, folder } = newUser()
  write(join(folder, "old/events-2026-03-02.jsonl"), day)
  write(join(folder, "old/workspaces.json"), workspaces)
  expect(json(["import", "old"])).toMatchObject({ turns: 2, skippedLines: 0, problems: [] })
  expect(json(["import", "."]).events).toBe(0)
  expect(json(["turns"])).toMatchObject([
    { agent: "cursor", session: "a", projectName: "shop", workedMs: 60_000 },
    { session: "b", workedMs: 30_000 },
  ])
  expect(json(["report"]).counters).toMatchObject({ prompt: 2, shell: 1, read: 1, subagent: 1 })
})

it("finds them in Cursor's storage, counts a broken line, and does without the workspaces", () => {
  const { json, folder } = newUser()
  const storage = join(folder, ".config/Cursor/User/globalStorage/someone.cursor-ai-activity-timer")
  write(join(storage, "events-2026-03-02.jsonl"), `${DAY.join("\n")}\nnonsense\n`)
  write(join(storage, "workspaces.json"), "{broken")
  expect(json(["import"])).toMatchObject({ turns: 2, skippedLines: 1 })
})
