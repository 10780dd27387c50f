import { readFileSync } from "node:fs"
import { join } from "node:path"
import { inOrder } from "@lull/core/internal"
import { expect, it } from "vitest"
import { filesUnder, jsonLines, tempDir, write } from "../../../test/support/files.ts"
import { gemini, imported, newLedger } from "./support.ts"

const { header, prompt, reply, call } = gemini
const toolCalls = [
  call(8, "replace", { file_path: "CANARY", old_string: "a", new_string: "b\nc" }),
  call(9, "write_todos", { todos: [{ status: "pending" }, { status: "cancelled" }] }),
  call(12, "run_shell_command", {}, "error"),
]
const messages = [prompt(0), reply(5, { thoughts: [{}], toolCalls }), prompt(60), reply(70), prompt(90)]

it("reads a chat that is one document", async () => {
  const ledger = newLedger()
  const text = JSON.stringify({ ...header(), messages }, null, 2)
  await ledger.run({ folder: write(join(tempDir(), "session-1.json"), text) })
  expect(ledger.seconds()).toEqual([
    [0, 12, 0, "done"],
    [60, 10, 0, "done"],
  ])
  const steps = ledger.ofType("agent.acted")
  expect(steps.map(({ action }) => action).slice(2)).toEqual(["edit", "tool", "tool-failure", "response"])
  expect(steps[2]).toMatchObject({ linesAdded: 2, linesRemoved: 1 })
  expect(ledger.ofType("agent.planned")).toMatchObject([{ tasksLeft: 1 }])
})

it("reads a chat in lines, where messages are written again as they grow", async () => {
  const running = reply(5, { toolCalls: [call(6, "replace", {}, "executing")] })
  const grown = await imported([
    ...[header(), prompt(0), reply(5), running, { $set: { lastUpdated: "x" } }, prompt(0)],
    ...[...messages.slice(1, 4), { $rewindTo: "user-60" }, { $set: { messages } }],
  ])
  const plain = await imported([header(), ...messages])
  const timesOf = (ledger) =>
    inOrder(ledger.events())
      .map(({ id, at }) => `${id} ${at}`)
      .sort()
  expect(timesOf(grown)).toEqual(timesOf(plain))
  expect(grown.turns()).toHaveLength(2)
})

it("names the project by the folder noted beside the chats, and takes a subagent for a machine", async () => {
  const [folder, ledger] = [tempDir(), newLedger()]
  write(join(folder, ".project_root"), "/nowhere/app\n")
  write(join(folder, "chats/g0/g1.jsonl"), jsonLines([header("g1", { kind: "subagent" }), ...messages]))
  await ledger.run({ folder })
  const [{ project, by }] = ledger.turns()
  const note = filesUnder(ledger.home).find((path) => path.endsWith(project))
  expect([readFileSync(note, "utf8").trim(), by]).toEqual(["/nowhere/app", "machine"])
})
