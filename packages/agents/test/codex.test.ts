import { expect, it } from "vitest"
import { codex, imported, T0 } from "./support.ts"

const { meta, turn, tool, event, item, prompt, reply, context } = codex
const DAY = 86_400

it("runs a turn from its start to its completion, its abortion, or else its last record", async () => {
  const ledger = await imported([
    ...[meta(0, "c1"), ...turn("t1", 0, 30, [context(0, { approval_policy: "never" }), prompt(10)])],
    ...[event(40, { type: "task_started", turn_id: "t2" }), event(44, { type: "turn_aborted" })],
    ...[event(50, { type: "task_started", turn_id: "t3" }), reply(58)],
    ...[
      event(90, { type: "task_started", turn_id: "t4" }),
      event(99, { type: "task_complete", turn_id: "x" }),
    ],
  ])
  expect(ledger.seconds()).toEqual([
    [0, 30, 0, "done"],
    [40, 4, 0, "interrupted"],
    [50, 8, 0, "unknown"],
    [90, 9, 0, "done"],
  ])
  expect(ledger.ofType("turn.started")[0]).toMatchObject({ by: "human", mode: "never" })
})

it("reads older files, which have no task events", async () => {
  const ledger = await imported([meta(0, "c1"), prompt(5), reply(20), prompt(60), reply(70), prompt(99)])
  expect(ledger.seconds().map(([, worked]) => worked)).toEqual([15, 10])
})

it.each(["exec", { subagent: "review" }])("takes a session from %j for a machine's", async (source) => {
  const ledger = await imported([meta(0, "c1", { source }), ...turn("t1", 0.01, 30)])
  expect(ledger.turns()).toMatchObject([{ session: "c1", by: "machine", workedMs: 29_990 }])
})

const timedId = (seconds) =>
  (T0 + seconds * 1000).toString(16).padStart(12, "0").replace(/.{8}/, "$&-").concat("-7000-8000-0")

it.each([
  ["in its first second", (index) => `t${index}`, "fork", 0.01],
  ["slowly", (index) => timedId(index * 100), timedId(2 * DAY), 0.5],
])("counts 10 + 2 as 12 for a fork that copied its parent %s", async (_, idOf, forkId, pace) => {
  const ten = (atOf, length) =>
    Array.from({ length: 10 }, (_, index) => turn(idOf(index), atOf(index), atOf(index) + length)).flat()
  const copies = ten((index) => 2 * DAY + index * pace, 0.001).slice(0, -1)
  const fork = [meta(2 * DAY, forkId, { forked_from_id: "parent" }), meta(2 * DAY, "parent"), ...copies]
  const ledger = await imported(
    [meta(0, "parent"), ...ten((index) => index * 100, 30)],
    [...fork, ...turn("new1", 2 * DAY + 60, 2 * DAY + 90), ...turn("new2", 2 * DAY + 100, 2 * DAY + 130)],
  )
  expect(ledger.seconds().map(([, worked]) => worked)).toEqual(Array(12).fill(30))
  expect(ledger.ofType("agent.acted")).toHaveLength(12)
})

it("records steps, patches, failures and plans", async () => {
  const input = "*** Begin Patch\n*** Update File: CANARY.ts\n@@\n a\n-b\n+c\n+d\n*** End Patch"
  const [call, output] = tool(8, 9, "exec_command", {})
  const steps = [
    ...[item(1, { type: "reasoning" }), ...tool(2, 3, "exec_command", { cmd: "CANARY" })],
    item(4, { type: "custom_tool_call", name: "apply_patch", call_id: "p", input }),
    item(5, { type: "custom_tool_call_output", call_id: "p" }),
    ...tool(6, 7, "update_plan", { plan: [{ status: "completed" }, { status: "pending" }] }),
    ...[call, event(9, { type: "exec_command_end", call_id: "call-8", exit_code: 1 }), output],
  ]
  const ledger = await imported([meta(0, "c1"), ...turn("t1", 0, 30, steps)])
  const acted = ledger.ofType("agent.acted")
  expect(acted.map(({ action }) => action).join(" ")).toBe("thought shell edit tool tool-failure response")
  expect(acted[2]).toMatchObject({
    file: expect.stringMatching(/^[0-9a-f]{16}$/),
    linesAdded: 2,
    linesRemoved: 1,
  })
  expect(ledger.ofType("agent.planned")).toMatchObject([{ tasksLeft: 1 }])
})
