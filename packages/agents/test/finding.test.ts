import { chmodSync, existsSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { jsonLines, tempDir, textUnder, write } from "../../../test/support/files.ts"
import { claude, codex, gemini, newLedger } from "./support.ts"
import { BLOCK_BYTES, frame, raw, run } from "./zstd.ts"

const claudeFile = (id) => jsonLines(claude(id).turn(0, 10))
const codexFile = (id) => jsonLines([codex.meta(0, id), ...codex.turn(id, 0, 10)])
const geminiFile = (id) =>
  JSON.stringify({ ...gemini.header(id), messages: [gemini.prompt(0), gemini.reply(9)] })

const zstd = (text) => frame([raw(text)])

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

it.each([
  ["expands to 1 GB", () => Array(8_192).fill(run(" ", BLOCK_BYTES)), 21, /far more than a transcript/],
  ["is cut into empty blocks", () => Array(100_000).fill(raw("")), 23, /far more than a transcript/],
  ["asks for a window of 1 GB", () => [], 30, /window of over 32 MB/],
])("refuses a packed file that %s, and says how to import it", async (_, blocks, windowLog, cause) => {
  const folder = write(join(tempDir(), "a.jsonl.zst"), frame([raw(codexFile("a")), ...blocks()], windowLog))
  const { problems } = await newLedger().run({ folder })
  expect(problems).toMatchObject([{ reason: expect.stringMatching(cause) }])
  expect(problems[0].reason).toContain("zstd -d")
})

it("reads a packed file of many frames, and passes over one that is to be skipped", async () => {
  const skippable = Buffer.of(0x5e, 0x2a, 0x4d, 0x18, 2, 0, 0, 0, 7, 7)
  const frames = codexFile("a")
    .split(/(?<=\n)/)
    .map(zstd)
  const folder = write(join(tempDir(), "a.jsonl.zst"), Buffer.concat([skippable, ...frames, skippable]))
  expect(await newLedger().run({ folder })).toMatchObject({ problems: [], turns: 1 })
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
