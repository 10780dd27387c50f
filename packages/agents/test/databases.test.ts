import { utimesSync } from "node:fs"
import { join } from "node:path"
import { pathToFileURL } from "node:url"
import { afterEach, describe, expect, it, vi } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { bubble, DATABASES, openDatabase, writeDatabase, writeTables } from "./databases.ts"
import { newLedger, T0 } from "./support.ts"

const TURNS = [
  [0, 30, 0, "done"],
  [60, 10, 0, "done"],
]

afterEach(() => vi.useRealTimers())

function newHome(kind) {
  const [HOME, ledger] = [tempDir(), newLedger()]
  const run = (options) => ledger.run({ env: { HOME }, openDatabase, ...options })
  /** Writes the database as it stands at a second, and imports it then. */
  function runAt(seconds, records) {
    const now = new Date(T0 + seconds * 1000)
    vi.setSystemTime(now)
    utimesSync(writeDatabase(HOME, kind, records), now, now)
    return run()
  }
  return { HOME, ledger, run, runAt }
}

describe.each(DATABASES)("the database of $agent", (kind) => {
  const records = kind.records("/nowhere/app")

  it("is found in its usual place, with its turns, its edit and its tokens", async () => {
    const { ledger, runAt } = newHome(kind)
    expect((await runAt(9_999, records)).agents).toEqual([{ agent: kind.agent, files: 1, turns: 2 }])
    expect(ledger.seconds()).toEqual(TURNS)
    expect(ledger.ofType("agent.acted").map(({ action }) => action)).toEqual(["edit", "response", "response"])
    expect(ledger.ofType("tokens.used")).toMatchObject([{ model: "gpt-5", inputTokens: 7, outputTokens: 3 }])
  })

  it("gives the same when it is read as it grows", async () => {
    const { ledger, runAt } = newHome(kind)
    for (const [index] of records.entries()) await runAt(71 + index, records.slice(0, index + 1))
    expect([ledger.seconds(), ledger.ofType("tokens.used").length]).toEqual([TURNS, 1])
  })

  it("is left out in an excluded folder", async () => {
    const { HOME, ledger, run } = newHome(kind)
    writeDatabase(HOME, kind, records)
    await run({ excludePaths: ["/nowhere/**"] })
    expect(ledger.events().filter(({ agent }) => agent !== undefined)).toEqual([])
  })

  it("is named at every import if its tables are others", async () => {
    const { HOME, run } = newHome(kind)
    writeTables(join(HOME, kind.path), { conversations: ["id", ["a"]] })
    const problems = [
      {
        path: expect.stringContaining(kind.path.split("/").at(-1)),
        reason: expect.stringContaining("shape"),
      },
    ]
    expect([(await run()).problems, (await run()).problems]).toEqual([problems, problems])
  })
})

describe("Cursor", () => {
  const [kind] = DATABASES
  const [chat, prompt, call] = kind.records("/nowhere/app")

  it("is blocked for as long as its flag stands", async () => {
    const { ledger, runAt } = newHome(kind)
    const pending = { ...chat, status: "aborted", hasBlockingPendingActions: true }
    await runAt(10, [pending, prompt, call])
    await runAt(2_000, [pending, prompt, call])
    expect(
      ledger
        .events()
        .map(({ type }) => type)
        .filter((type) => /^turn/.test(type)),
    ).toEqual(["turn.started", "turn.blocked"])
    await runAt(2_009, [{ ...chat, status: "aborted" }, prompt, call])
    await runAt(2_020, [chat, prompt, call, bubble(2_019, 2)])
    expect(ledger.seconds()).toEqual([[0, expect.closeTo(19), expect.closeTo(2_000), "done"]])
  })

  it("takes `aborted` for an interruption only once the chat is quiet", async () => {
    const { ledger, runAt } = newHome(kind)
    const records = [{ ...chat, status: "aborted" }, prompt, call]
    await runAt(10, records)
    expect(ledger.ofType("turn.ended")).toEqual([])
    await runAt(700, records)
    expect(ledger.seconds()).toEqual([[0, 9, 0, "interrupted"]])
  })

  it("finds an older chat's folder in its workspace, so that an exclusion holds", async () => {
    const { HOME, ledger, run } = newHome(kind)
    const { cursorDiskKV } = kind.tables(kind.records(undefined))
    writeTables(join(HOME, kind.path), { cursorDiskKV })
    const workspace = join(HOME, kind.path, "../../workspaceStorage/1")
    write(join(workspace, "workspace.json"), JSON.stringify({ folder: pathToFileURL("/nowhere/app") }))
    const ItemTable = ["key, value", ["composer.composerData", { allComposers: [{ composerId: "chat" }] }]]
    writeTables(join(workspace, "state.vscdb"), { ItemTable })
    await run({ excludePaths: ["/nowhere/**"] })
    expect(ledger.turns()).toEqual([])
    await run()
    expect(ledger.seconds()).toEqual(TURNS)
  })

  it("leaves out a chat if the second folder of its window is excluded", async () => {
    const { HOME, run } = newHome(kind)
    const [first, , ...rest] = kind.records(undefined)
    const workspaceUris = ["/nowhere/app", "/nowhere/api"].map((path) => pathToFileURL(path).href)
    writeDatabase(HOME, kind, [first, bubble(0, 1, { workspaceUris }), ...rest])
    expect((await run({ excludePaths: ["/nowhere/api"] })).turns).toBe(0)
    expect((await run()).turns).toBe(2)
  })

  const writeTimer = (HOME, calls) =>
    write(
      join(HOME, ".cursor/ai-activity-timer/events-2026-01-05.jsonl"),
      calls.map(([chat, hook, at]) => `+\tw\t${hook}\t${chat}\t${T0 + at * 1000}\n`).join(""),
    )

  it.for(["timer", "database"])(
    "counts once what the timer extension has too, with the %s first",
    async (first) => {
      const { HOME, ledger, run } = newHome(kind)
      const calls = [
        ["chat", "beforeSubmitPrompt", 0.2],
        ["chat", "afterFileEdit", 9.2],
        ["chat", "afterAgentResponse", 30],
        ["chat", "stop", 30.2],
      ]
      const writes = [
        () => writeTimer(HOME, calls),
        () => writeDatabase(HOME, kind, kind.records("/nowhere/app")),
      ]
      for (const writeOne of first === "timer" ? writes : writes.reverse()) {
        writeOne()
        await run()
      }
      expect(ledger.ofType("turn.started")).toHaveLength(2)
      expect(ledger.ofType("agent.acted").map(({ action }) => action)).toEqual([
        "edit",
        "response",
        "response",
      ])
      expect(ledger.ofType("tokens.used")).toHaveLength(1)
    },
  )

  it("keeps two chats apart in a file of the timer extension that grows", async () => {
    const { HOME, ledger, run } = newHome(kind)
    const prompts = [
      ["a", "beforeSubmitPrompt", 0],
      ["b", "beforeSubmitPrompt", 1],
    ]
    for (const calls of [prompts, [...prompts, ["a", "stop", 10], ["b", "stop", 21]]]) {
      writeTimer(HOME, calls)
      await run()
    }
    expect(ledger.seconds()).toEqual([
      [0, 10, 0, "done"],
      [1, 20, 0, "done"],
    ])
  })

  it("never asks for the table that holds its log-in", async () => {
    const { HOME, run } = newHome(kind)
    writeDatabase(HOME, kind, kind.records("/nowhere/app"))
    const asked = []
    await run({
      openDatabase(path) {
        const database = openDatabase(path)
        return {
          prepare: (sql) => database.prepare(asked[asked.push(sql) - 1]),
          close: () => database.close(),
        }
      },
    })
    expect(asked.join()).toContain("cursorDiskKV")
    expect(asked.join()).not.toContain("ItemTable")
  })
})
