import { appendFileSync } from "node:fs"
import { join } from "node:path"
import { expect, it, vi } from "vitest"
import { jsonLines, tempDir, textUnder, write } from "../../../test/support/files.ts"
import { KEY_SOURCE_BYTES } from "../src/history/bookmark.ts"
import { claude, codex, gemini, newLedger, T0 } from "./support.ts"

const disk = vi.hoisted(() => ({ transcripts: new Set(), bytesRead: 0 }))
vi.mock("node:fs", async (original) => {
  const fs = await original()
  return {
    ...fs,
    openSync(path, ...rest) {
      const descriptor = fs.openSync(path, ...rest)
      disk.transcripts[String(path).endsWith("chat.jsonl") ? "add" : "delete"](descriptor)
      return descriptor
    },
    readSync(descriptor, ...rest) {
      const count = fs.readSync(descriptor, ...rest)
      if (disk.transcripts.has(descriptor)) disk.bytesRead += count
      return count
    },
  }
})

const [c, secret] = [claude("a-chat"), claude("a-chat", "a-chat", { cwd: "/nowhere/secret" })]
const helper = claude("a-chat", "helper", { isSidechain: true, agentId: "helper" })
const steps = (step) => Array.from({ length: 300 }, (_, index) => step(10 + index)).flat()
const tools = (chat) => steps((at) => chat.tool(at, at + 0.1, "Bash"))

/** A running turn, the lines that follow it, and how many steps all that stores. */
const CHATS = {
  "Claude Code": [[c.prompt(0), ...tools(c)], [...c.tool(400, 400, "Bash"), c.duration(401, 400)], 301],
  "a subagent": [tools(helper), helper.tool(400, 401, "Bash"), 301],
  Codex: [
    [codex.meta(0, "a-chat"), ...codex.turn("t", 1, 5).slice(0, -1), ...steps(codex.reply)],
    [...codex.tool(400, 401, "shell", {}), codex.reply(402)],
    303,
  ],
  "Gemini CLI": [
    [gemini.header("a-chat"), gemini.prompt(0), ...steps(gemini.reply)],
    [gemini.reply(400)],
    301,
  ],
  "a chat that is in an excluded folder for a while": [
    [c.prompt(0), c.reply(1), ...tools(secret), secret.tool(390, 395, "Bash")[0]],
    [secret.tool(390, 395, "Bash")[1], c.reply(400), c.duration(401, 400)],
    2,
  ],
  "a chat that began in an excluded folder": [[secret.prompt(0), ...tools(secret)], [c.reply(400)], 0],
}

function ledgerWithExclusion() {
  const ledger = newLedger()
  write(join(ledger.home, "key"), "0".repeat(64))
  write(join(ledger.home, "config.json"), '{ "excludePaths": ["/nowhere/secret"] }')
  return ledger
}

it.each(Object.keys(CHATS))("reads only the line that is added to a running turn of %s", async (name) => {
  const [running, more, stepCount] = CHATS[name]
  const [folder, ledger, whole] = [tempDir(), ledgerWithExclusion(), ledgerWithExclusion()]
  const path = write(join(folder, "chat.jsonl"), jsonLines(running))
  await ledger.run({ folder })
  for (const line of more.map((record) => jsonLines([record]))) {
    appendFileSync(path, line)
    disk.bytesRead = 0
    expect((await ledger.run({ folder })).bytesRead).toBe(Buffer.byteLength(line))
    // The bookmark's key is read to size up the work, to open the bookmark and to seal the next.
    expect(disk.bytesRead).toBe(Buffer.byteLength(line) + 3 * KEY_SOURCE_BYTES)
  }
  await whole.run({ folder })
  expect([ledger.withoutEnds(), ledger.turns()]).toEqual([whole.withoutEnds(), whole.turns()])
  expect(ledger.ofType("agent.acted")).toHaveLength(stepCount)
  const cache = textUnder(join(ledger.home, "cache"))
  const decoded = Buffer.from(/\{"[\da-f]{16}":"([^"]+)"/.exec(cache)[1], "base64").toString("latin1")
  expect(cache + decoded).not.toMatch(/CANARY|nowhere|a-chat/)
})

it("reads from the top when a record from long before the bookmark comes again", async () => {
  const [folder, ledger] = [tempDir(), newLedger()]
  const path = write(join(folder, "chat.jsonl"), jsonLines([...c.turn(0, 5), c.prompt(6), ...tools(c)]))
  await ledger.run({ folder })
  appendFileSync(path, jsonLines([...c.turn(0, 5), c.reply(400), c.duration(400, 394)]))
  await ledger.run({ folder })
  expect(ledger.ofType("turn.ended").map(({ at }) => (at - T0) / 1000)).toEqual([5, 400])
})
