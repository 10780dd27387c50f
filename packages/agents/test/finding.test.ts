import { chmodSync, existsSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { jsonLines, tempDir, textUnder, write } from "../../../test/support/files.ts"
import { claude, codex, gemini, newLedger } from "./support.ts"

const claudeFile = (id) => jsonLines(claude(id).turn(0, 10))
const codexFile = (id) => jsonLines([codex.meta(0, id), ...codex.turn(id, 0, 10)])
const geminiFile = (id) =>
  JSON.stringify({ ...gemini.header(id), messages: [gemini.prompt(0), gemini.reply(9)] })

/** A Zstandard frame of one block that is stored as it is. */
function zstd(text) {
  const head = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x58, 0, 0, 0])
  head.writeUIntLE(Buffer.byteLength(text) * 8 + 1, 6, 3)
  return Buffer.concat([head, Buffer.from(text)])
}

it.each(["HOME", "USERPROFILE"])("looks in each agent's usual places under %s", async (variable) => {
  const home = tempDir()
  write(join(home, ".claude/projects/CANARY/a.jsonl"), claudeFile("a"))
  write(join(home, ".config/claude/projects/p/b.jsonl"), claudeFile("b"))
  write(join(home, ".codex/sessions/2026/03/02/c.jsonl"), codexFile("c"))
  write(join(home, ".codex/archived_sessions/d.jsonl.zst"), zstd(codexFile("d")))
  write(join(home, ".gemini/tmp/p/chats/e.json"), geminiFile("e"))
  write(join(home, "elsewhere/f.jsonl"), claudeFile("f"))
  const ledger = newLedger()
  expect(await ledger.run({ env: { [variable]: home } })).toMatchObject({
    problems: [],
    agents: [
      { agent: "claude", files: 2, turns: 2 },
      { agent: "codex", files: 2, turns: 2 },
      { agent: "gemini", files: 1, turns: 1 },
    ],
  })
  expect(textUnder(ledger.home)).not.toContain("CANARY")
})

it("follows the variables that move those places", async () => {
  const root = tempDir()
  write(join(root, "projects/p/a.jsonl"), claudeFile("a"))
  write(join(root, "sessions/b.jsonl"), codexFile("b"))
  write(join(root, ".gemini/tmp/p/chats/c.json"), geminiFile("c"))
  const env = { CLAUDE_CONFIG_DIR: root, CODEX_HOME: root, GEMINI_CLI_HOME: root }
  expect(await newLedger().run({ env })).toMatchObject({ files: 3, turns: 3 })
})

it("writes nothing where there is no history", async () => {
  const ledger = newLedger()
  expect(await ledger.run({ env: { HOME: tempDir() } })).toMatchObject({ files: 0, problems: [] })
  expect(existsSync(ledger.home)).toBe(false)
})

it("knows the files of any folder by their content, and follows links only once", async () => {
  const folder = tempDir()
  write(join(folder, "codex/a.jsonl"), claudeFile("a"))
  write(join(folder, "history.jsonl"), jsonLines([{ display: "x", timestamp: 1, sessionId: "a" }]))
  write(join(folder, "list.json"), "[]")
  write(join(folder, "empty.jsonl"), "")
  symlinkSync(folder, join(folder, "codex/loop"), "junction")
  expect(await newLedger().run({ folder })).toMatchObject({ files: 1, turns: 1, problems: [] })
  const single = write(join(tempDir(), "copy.txt"), codexFile("b"))
  expect(await newLedger().run({ folder: single })).toMatchObject({ files: 1, turns: 1 })
})

it("says what to do about a folder that is not there", async () => {
  const folder = join(tempDir(), "missing")
  const failure = await Effect.runPromise(Effect.flip(newLedger().effect({ folder })))
  expect(failure._tag).toBe("ImportFailed")
  expect(failure.message).toContain(`${folder}: it does not exist. Name a folder`)
})

it("tells of each damaged file once, without its content, and imports the rest", async () => {
  const [folder, ledger] = [tempDir(), newLedger()]
  const damaged = [
    write(join(folder, "a.jsonl.zst"), "CANARY is no archive, however long it goes on"),
    write(join(folder, "b.jsonl.zst"), zstd(codexFile("b")).subarray(0, 99)),
    write(join(folder, "c.json"), geminiFile("c").slice(0, -20)),
    write(join(folder, "d.jsonl"), "CANARY\n\0\0\n"),
  ]
  write(join(folder, "e.jsonl"), claudeFile("e"))
  const { problems, turns } = await ledger.run({ folder })
  expect([problems.map(({ path }) => path).sort(), turns]).toEqual([damaged, 1])
  expect(JSON.stringify(problems)).not.toContain("CANARY")
  expect(await ledger.run({ folder })).toMatchObject({ problems: [], filesRead: 0 })
})

// Permissions bind neither root nor Windows.
it.skipIf(!process.getuid?.())("tries an unreadable file again at the next run", async () => {
  const [folder, ledger] = [tempDir(), newLedger()]
  const path = write(join(folder, "a.jsonl"), claudeFile("a"))
  chmodSync(path, 0)
  expect((await ledger.run({ folder })).problems).toEqual([
    { path, reason: "you have no permission to read it" },
  ])
  chmodSync(path, 0o600)
  expect((await ledger.run({ folder })).turns).toBe(1)
})
