import { join } from "node:path"
import { readExclusions } from "@lull/ledger/internal"
import { expect, it } from "vitest"
import { jsonLines, tempDir, write } from "../../../test/support/files.ts"
import { homeAt } from "../../../test/support/system.ts"
import { claude, newLedger } from "../../agents/test/support.ts"
import { hostOf } from "../src/host.ts"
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
  const host = hostOf({ env: homeAt(folder), warn: (text) => warnings.push(text) })
  return { host, warnings, turns: () => newLedger(host.home).turns().length }
}

it("begins a pause before it reads a backlog", async () => {
  const { host, turns } = withBacklog()
  await pauseRecording(host, undefined)
  expect([readExclusions(host.home).pauses.length, turns()]).toEqual([1, 0])
  await importEarlierWork(host)
  expect(turns()).toBe(CHATS)
})

it("pauses without a warning while the settings are broken", async () => {
  const { host, warnings } = withBacklog()
  write(join(host.home, "config.json"), "{ broken")
  expect((await pauseRecording(host, undefined)).paused).toMatchObject({ cause: "command" })
  await importEarlierWork(host)
  expect(warnings).toEqual([])
})

it("stops an import when it is told to, and the next one finishes it", async () => {
  const [{ host, turns }, stop] = [withBacklog(), new AbortController()]
  function slowly() {
    setImmediate(() => stop.abort())
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 60)
  }
  await expect(importAll({ ...host, signal: stop.signal }, { onProgress: slowly })).rejects.toThrow("aborted")
  await importAll(host, {}, 0)
  expect(turns()).toBe(CHATS)
})
