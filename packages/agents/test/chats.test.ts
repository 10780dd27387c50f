import { rmSync } from "node:fs"
import { join } from "node:path"
import { describe, expect, it } from "vitest"
import { jsonLines, tempDir, write } from "../../../test/support/files.ts"
import { CHATS, copilotRecord, writeChat } from "./chats.ts"
import { imported, newLedger } from "./support.ts"

const TURNS = [
  [0, 30, 0, "done"],
  [60, 10, 0, "done"],
]
const chatOf = (name) => CHATS.find((chat) => chat.name === name)

describe.each(CHATS)("a chat of $name", (chat) => {
  it("is found in its usual place, with its turns and its edit", async () => {
    const [HOME, ledger] = [tempDir(), newLedger()]
    writeChat(HOME, chat, "/nowhere/app")
    expect((await ledger.run({ env: { HOME } })).agents).toEqual([{ agent: chat.agent, files: 1, turns: 2 }])
    expect(ledger.seconds()).toEqual(TURNS)
    const edits = ledger.ofType("agent.acted").filter(({ action }) => action === "edit")
    expect(edits).toHaveLength(chat.name === "kiro" ? 0 : 1)
  })

  it("gives the same when it is read a line at a time", async () => {
    const [HOME, ledger, records] = [tempDir(), newLedger(), chat.records("/nowhere/app")]
    for (const [index] of records.entries()) {
      writeChat(HOME, chat, "/nowhere/app", records.slice(0, index + 1))
      await ledger.run({ env: { HOME } })
    }
    expect(ledger.seconds()).toEqual(TURNS)
  })

  it("is read with no error of the engine when a field holds an object that cannot become text", async () => {
    const text = JSON.stringify(chat.records("/nowhere/app"))
    for (const name of new Set(Array.from(text.matchAll(/"(\w+)":["\d]/g), ([, key]) => key))) {
      const HOME = tempDir()
      const records = JSON.parse(text, (key, value) => (key === name ? { toString: 1, valueOf: 1 } : value))
      writeChat(HOME, chat, "/nowhere/app", records)
      const { problems } = await newLedger().run({ env: { HOME } })
      expect(JSON.stringify(problems), name).not.toContain("primitive")
    }
  })

  it("is left out in an excluded folder", async () => {
    const [HOME, ledger] = [tempDir(), newLedger()]
    writeChat(HOME, chat, "/nowhere/app")
    await ledger.run({ env: { HOME }, excludePaths: ["/nowhere/**"] })
    expect(ledger.events().filter(({ agent }) => agent !== undefined)).toEqual([])
  })
})

it("does not take a chat of Qwen Code for Claude Code's, wherever it lies", async () => {
  const ledger = await imported(chatOf("qwen").records("/nowhere/app"))
  expect(ledger.turns().map(({ agent }) => agent)).toEqual(["qwen", "qwen"])
})

describe("Copilot CLI", () => {
  const [start, prompt, ...rest] = chatOf("copilot-cli").records("/nowhere/app")
  const withinFirstTurn = (...rows) =>
    imported([
      start,
      prompt,
      ...rest.slice(0, 3),
      ...rows.map((row) => copilotRecord(...row)),
      ...rest.slice(3),
    ])

  it("stays stopped if a request's cancellation is logged after the Esc", async () => {
    const rows = [
      [10, "permission.requested", { requestId: "r" }],
      [22, "abort", {}],
      [23, "permission.completed", { requestId: "r", result: { kind: "cancelled" } }],
    ]
    const ledger = await imported([start, prompt, ...rows.map((row) => copilotRecord(...row))])
    expect(ledger.seconds()).toEqual([[0, 10, 12, "interrupted"]])
  })

  it("has its waits for permission measured", async () => {
    const ledger = await withinFirstTurn(
      [10, "permission.requested", { requestId: "r" }],
      [22, "permission.completed", { requestId: "r" }],
    )
    expect(ledger.turns().map((turn) => [turn.blockedMs, turn.estimatedBlockedMs])).toContainEqual([
      12_000, 0,
    ])
  })

  it("has each reply's output at once, and all its tokens once when the chat is closed", async () => {
    const [HOME, ledger, chat] = [tempDir(), newLedger(), chatOf("copilot-cli")]
    const records = chat
      .records("/nowhere/app")
      .map((each) => ({ ...each, data: { ...each.data, model: "gpt-5", outputTokens: 7 } }))
    const usage = { inputTokens: 900, outputTokens: 25 }
    const close = copilotRecord(80, "session.shutdown", { modelMetrics: { "gpt-5": { usage } } })
    async function tokensAfter(written) {
      writeChat(HOME, chat, "/nowhere/app", written)
      await ledger.run({ env: { HOME } })
      return ledger.ofType("tokens.used").map(({ inputTokens, outputTokens }) => [inputTokens, outputTokens])
    }
    const ofTurns = [
      [0, 14],
      [0, 7],
    ]
    expect(await tokensAfter(records)).toEqual(ofTurns)
    // As after a restart, the file is read again from its top.
    rmSync(join(ledger.home, "cache/import-bookmarks"), { recursive: true })
    expect(await tokensAfter([...records, close])).toEqual([...ofTurns, [900, 4]])
  })

  it("neither begins nor ends a turn with a subagent's words", async () => {
    const its = { agentId: "helper" }
    const ledger = await withinFirstTurn(
      [10, "subagent.started", {}, its],
      [11, "user.message", { source: "agent-1" }, its],
      [20, "assistant.message", { content: "a" }, its],
      [21, "subagent.completed", {}, its],
    )
    expect([ledger.seconds(), ledger.ofType("subagent.ended").length]).toEqual([TURNS, 1])
  })
})

describe("Kimi Code", () => {
  const chat = chatOf("kimi")
  async function waitsWith(...rows) {
    const [HOME, ledger, records] = [tempDir(), newLedger(), chat.records()]
    const more = rows.map(([at, type]) => ({ type, id: "approval_1", time: records[0].time + at * 1000 }))
    writeChat(HOME, chat, "/nowhere/app", records.toSpliced(3, 0, ...more))
    await ledger.run({ env: { HOME } })
    const { blockedMs, estimatedBlockedMs, waitsUnknown } = ledger.turns().find((turn) => turn.blockedMs > 0)
    return [blockedMs, estimatedBlockedMs, waitsUnknown]
  }
  const DECIDED = [25, "permission.record_approval_result"]

  it("has a wait estimated where only the decision is recorded", async () =>
    expect(await waitsWith(DECIDED)).toEqual([15_999, 15_999, false]))

  it("has the wait of a subagent in its parent's turn", async () => {
    const [HOME, ledger, [, , result]] = [tempDir(), newLedger(), chat.records()]
    const path = writeChat(HOME, chat, "/nowhere/app").replace("main", "agent-0")
    const step = { ...result, event: { type: "content.part", part: { type: "text" } } }
    write(path, jsonLines([step, { type: DECIDED[1], time: step.time + 8_001 }]))
    await ledger.run({ env: { HOME } })
    expect(
      ledger
        .turns()
        .map((turn) => turn.estimatedBlockedMs)
        .sort(),
    ).toEqual([0, 8_000])
  })

  it("has it measured, and once, where the request is too", async () =>
    expect(await waitsWith([20, "interaction.request"], DECIDED, [25, "interaction.resolved"])).toEqual([
      5_000,
      0,
      false,
    ]))
})

it("lets no change in a log of Copilot Chat reach beyond the chat", async () => {
  const [HOME, ledger, chat] = [tempDir(), newLedger(), chatOf("copilot-editor")]
  const changes = [["__proto__", "polluted"], [0, "__proto__", "polluted"], ["length"], [2 ** 32 - 2]]
  const records = [
    ...chat.records(),
    ...changes.map((path) => ({ kind: 1, k: ["requests", ...path], v: -1 })),
  ]
  write(join(HOME, chat.path), jsonLines(records))
  await ledger.run({ env: { HOME } })
  expect([ledger.seconds(), {}.polluted, [].polluted]).toEqual([TURNS, undefined, undefined])
})
