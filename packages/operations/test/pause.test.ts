import { join } from "node:path"
import { readExclusions } from "@lull/ledger/internal"
import { expect, it } from "vitest"
import { jsonLines, tempDir, write } from "../../../test/support/files.ts"
import { homeAt } from "../../../test/support/system.ts"
import { claude, newLedger } from "../../agents/test/support.ts"
import { callerOf } from "../src/caller.ts"
import { importAll } from "../src/import-all.ts"
import { importEarlierWork, pauseRecording } from "../src/pause.ts"

const CHATS = 3

function withBacklog() {
  const [folder, warnings] = [tempDir(), []]
  for (let index = 0; index < CHATS; index++) {
    const [chat, at] = [claude(`s${index}`), index * 100]
    const step = chat.tool(at + 1, at + 2, "Read", {}, {}, { padding: "x".repeat(2_000_000) })
    write(
      join(folder, `.claude/projects/p/${index}.jsonl`),
      jsonLines([chat.prompt(at), ...step, chat.duration(at + 2, 2)]),
    )
  }
  const caller = callerOf({ env: homeAt(folder), warn: (text) => warnings.push(text) })
  return { caller, warnings, turns: () => newLedger(caller.home).turns().length }
}

it("begins a pause before it reads a backlog", async () => {
  const { caller, turns } = withBacklog()
  await pauseRecording(caller, undefined)
  expect([readExclusions(caller.home).pauses.length, turns()]).toEqual([1, 0])
  await importEarlierWork(caller)
  expect(turns()).toBe(CHATS)
})

it("pauses without a warning while the settings are broken", async () => {
  const { caller, warnings } = withBacklog()
  write(join(caller.home, "config.json"), "{ broken")
  expect((await pauseRecording(caller, undefined)).paused).toMatchObject({ cause: "command" })
  await importEarlierWork(caller)
  expect(warnings).toEqual([])
})

it("stops an import when it is told to, and the next one finishes it", async () => {
  const [{ caller, turns }, stop] = [withBacklog(), new AbortController()]
  function slowly() {
    setImmediate(() => stop.abort())
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60)
  }
  await expect(importAll({ ...caller, signal: stop.signal }, { onProgress: slowly })).rejects.toThrow(
    "aborted",
  )
  await importAll(caller, {}, 0)
  expect(turns()).toBe(CHATS)
})
