import { appendFileSync, readFileSync, rmSync, statSync, truncateSync } from "node:fs"
import { syncBuiltinESMExports } from "node:module"
import os from "node:os"
import { join } from "node:path"
import fc from "fast-check"
import { describe, expect, it, onTestFinished, vi } from "vitest"
import { filesUnder, jsonLines, tempDir, textUnder, write } from "../../../test/support/files.ts"
import { CHUNK_BYTES } from "../src/lines/lines.ts"
import { claude, codex, gemini, imported, newLedger } from "./support.ts"

const c = claude()
const turns = (count, from = 0, session = c) =>
  Array.from({ length: count }, (_, index) =>
    session.turn(from + index * 100, from + index * 100 + 30),
  ).flat()

function setUp(content) {
  const folder = tempDir()
  const ledger = newLedger()
  return { ledger, folder, path: write(join(folder, "a.jsonl"), content), run: () => ledger.run({ folder }) }
}

it("brings back what a power cut took from the ledger, though its transcript was noted as read", async () => {
  const { ledger, run } = setUp(jsonLines(turns(3)))
  await run()
  const before = ledger.events()
  for (const file of filesUnder(join(ledger.home, "ledger"))) truncateSync(file)
  const restart = vi.spyOn(os, "uptime").mockReturnValue(os.uptime() - 3_600)
  syncBuiltinESMExports()
  onTestFinished(() => {
    restart.mockRestore()
    syncBuiltinESMExports()
  })
  await run()
  expect([ledger.events(), (await run()).filesRead]).toEqual([before, 0])
})

const SAMPLES = {
  claude: [
    ...[...c.turn(0, 10), c.prompt(20), ...c.tool(21, 40, "Edit", { file_path: "é", new_string: "a" })],
    ...[
      c.reply(45),
      c.user(50, "/clear"),
      c.prompt(60),
      ...c.turn(0, 10),
      ...c.tool(61, 90, "AskUserQuestion"),
    ],
    ...[c.interrupt(91), c.prompt(89), c.thought(95), c.system(97, "stop_hook_summary"), ...c.turn(100, 120)],
  ],
  codex: [
    ...[codex.meta(0, "c", { forked_from_id: "p" }), ...codex.turn("old", 0, 0.1)],
    ...[...codex.turn("a", 0.2, 20, codex.tool(2, 9, "shell", {})), ...codex.turn("b", 30, 40).slice(0, -1)],
    ...codex.turn("c", 50, 70, codex.tool(52, 59, "update_plan", { plan: [{}] })),
  ],
  "older codex": [
    codex.meta(0, "c"),
    ...[10, 30, 50].flatMap((at) => [codex.prompt(at), codex.reply(at + 5)]),
  ],
  gemini: [
    ...[
      gemini.header(),
      gemini.prompt(0),
      gemini.reply(5),
      gemini.prompt(20),
      gemini.reply(25),
      gemini.prompt(0),
    ],
    ...[gemini.reply(25, { toolCalls: [gemini.call(29, "glob")] }), gemini.prompt(40), gemini.reply(45)],
  ],
}

it.each(Object.keys(SAMPLES))(
  "stores the same for a %s transcript cut anywhere, and then whole",
  async (name) => {
    const bytes = Buffer.from(jsonLines(SAMPLES[name]))
    const { ledger, path, run } = setUp(bytes)
    await run()
    const [once, turns] = [ledger.withoutEnds(), ledger.turns()]
    expect(ledger.turns().length).toBeGreaterThanOrEqual(3)
    await fc.assert(
      fc.asyncProperty(
        fc.array(fc.noBias(fc.nat(bytes.length)), { minLength: 1, maxLength: 5 }),
        async (cuts) => {
          // The ledger's key stays, so that hashes can be compared.
          for (const part of ["ledger", "cache"]) rmSync(join(ledger.home, part), { recursive: true })
          for (const cut of [...cuts.toSorted((a, b) => a - b), bytes.length]) {
            write(path, bytes.subarray(0, cut))
            expect(await run()).toMatchObject({ skippedLines: 0, problems: [] })
          }
          expect(ledger.withoutEnds()).toEqual(once)
          expect(ledger.turns()).toEqual(turns)
        },
      ),
      { numRuns: 40 },
    )
  },
)

describe("nothing is doubled or lost", () => {
  it("by a fork: 10 + 2 is 12", async () => {
    const fork = claude("fork", "s1")
    const ledger = await imported(turns(10), [...turns(10, 0, fork), ...turns(2, 5_000, fork)])
    expect(ledger.turns().map(({ session }) => session)).toEqual([...Array(10).fill("s1"), "fork", "fork"])
    expect(ledger.events()).toHaveLength(12 * 3)
  })

  it("by a fork that finishes its parent's open turn", async () => {
    const fork = claude("fork", "s1")
    const rest = [fork.prompt(0), fork.thought(5), ...turns(2, 0, fork).slice(1)]
    expect((await imported([c.prompt(0), c.thought(5)], rest)).turns()).toMatchObject([
      { session: "s1", workedMs: 30_000, outcome: "done" },
      { session: "fork", workedMs: 30_000, outcome: "done" },
    ])
  })

  it("by a second run, which reads and writes nothing", async () => {
    const { ledger, run } = setUp(jsonLines(turns(3)))
    await run()
    const stamps = () => [ledger.home, ...filesUnder(ledger.home)].map((path) => statSync(path).mtimeMs)
    const before = stamps()
    expect(await run()).toMatchObject({ files: 1, filesRead: 0, bytesRead: 0, events: 0 })
    expect(stamps()).toEqual(before)
  })

  it("by two runs at once", async () => {
    const { ledger, run } = setUp(jsonLines(turns(3)))
    await Promise.all([run(), run()])
    expect(ledger.events()).toHaveLength(9)
  })

  it.each([
    ["deleted", (path) => rmSync(path)],
    ["torn", (path) => write(path, "{")],
    [
      "of the wrong shape",
      (path) => write(path, readFileSync(path, "utf8").replace('"readTo":', '"readTo":-')),
    ],
  ])("by a cache that is %s", async (_, damage) => {
    const { ledger, run } = setUp(jsonLines(turns(3)))
    await run()
    filesUnder(join(ledger.home, "cache")).forEach(damage)
    expect(await run()).toMatchObject({ filesRead: 1, events: 0 })
    expect(ledger.events()).toHaveLength(9)
  })

  it("when a transcript is deleted", async () => {
    const { ledger, path, run } = setUp(jsonLines(turns(3)))
    await run()
    rmSync(path)
    expect(await run()).toMatchObject({ files: 0, problems: [] })
    expect(ledger.turns()).toHaveLength(3)
  })

  it.each([2, 3, 5])("when a transcript of 3 turns is replaced by one of %i others", async (count) => {
    const { path, run } = setUp(jsonLines(turns(3)))
    await run()
    const others = [...turns(1), ...turns(count, 1_000, claude("s2"))]
    write(path, jsonLines(others))
    expect((await run()).turns).toBe(count)
  })
})

it("reads a byte order mark, CRLF, blank lines and a last line with no newline like a clean file", async () => {
  const { ledger, run } = setUp(`\uFEFF${jsonLines(turns(2)).trim().replaceAll("\n", "\r\n\r\n")}`)
  expect((await run()).skippedLines).toBe(0)
  expect(ledger.seconds()).toEqual([0, 100].map((start) => [start, 30, 0, "done"]))
})

it("counts each broken line once, and passes over records that it does not know", async () => {
  const broken = `${JSON.stringify(c.prompt(50)).slice(0, -30)}\n{"type"}\n`
  const odd = jsonLines([
    { type: "news" },
    { ...c.prompt(60), timestamp: "never" },
    { ...c.reply(20), message: 1 },
  ])
  const { ledger, path, run } = setUp(jsonLines(turns(1)) + broken + odd)
  expect((await run()).skippedLines).toBe(2)
  appendFileSync(path, jsonLines(turns(1, 100)))
  expect((await run()).skippedLines).toBe(0)
  expect(ledger.seconds().map(([, worked]) => worked)).toEqual([30, 30])
})

it("streams a file larger than any string, with lines larger than the buffer, and tells its progress", async () => {
  const { ledger, folder, path } = setUp("")
  const filler = Buffer.alloc(20 * CHUNK_BYTES, "x")
  const count = Math.ceil(2 ** 29 / filler.length)
  for (let index = 0; index < count; index++) {
    const [before, after] = jsonLines(turns(1, index * 100)).split('"CANARY"')
    for (const part of [`${before}"`, filler, `"${after}`]) appendFileSync(path, part)
  }
  const progress = []
  await ledger.run({ folder, onProgress: (read, total) => progress.push(read / total) })
  rmSync(path)
  expect(ledger.seconds().map(([, worked]) => worked)).toEqual(Array(count).fill(30))
  expect(progress.length).toBeGreaterThan(50)
  expect([progress, progress.at(-1)]).toEqual([progress.toSorted((a, b) => a - b), 1])
}, 60_000)

it("knows what it has stored across batches", async () => {
  const ledger = await imported(turns(2_000), turns(2_001, 0, claude("fork", "s1")))
  expect(ledger.events()).toHaveLength(2_001 * 3)
})

it("leaves out a folder from the moment that it is excluded, also in an import under way", async () => {
  const { ledger, folder } = setUp(jsonLines(turns(1)))
  write(join(folder, "b.jsonl"), jsonLines(turns(1, 500, claude("b", "b", { cwd: "/nowhere/secret" }))))
  const exclude = () => write(join(ledger.home, "config.json"), '{ "excludePaths": ["/nowhere/secret"] }')
  await ledger.run({ folder, onProgress: exclude })
  expect(ledger.ofType("turn.started")).toHaveLength(1)
  expect(textUnder(join(ledger.home, "names"))).not.toContain("secret")
})
