// A chat's state from its hooks and its transcript, in the situations that mislead. test/hosts has the real programs.
import { appendFileSync } from "node:fs"
import { join } from "node:path"
import { fold, replay, report, turnLog } from "@lull/core/internal"
import { afterEach, describe, expect, it, vi } from "vitest"
import { jsonLines, tempDir, textUnder, write } from "../../../test/support/files.ts"
import { isHeadless } from "../src/gemini/hooks.ts"
import { handleHook } from "../src/hook/index.ts"
import { isServer, mayBeServer } from "../src/steps/servers.ts"
import { claude, codex, gemini, imported, iso, newLedger, T0 } from "./support.ts"

const c = claude()
const MINUTE = 60
const last = (at, chat = c) => chat.reply(at, { stop_reason: "end_turn" })
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1)).flat()

afterEach(() => vi.useRealTimers())

/** One chat of an agent. Hooks are `[second, event, payload]`. */
function chatOf(agent, common = {}) {
  const [ledger, folder] = [newLedger(), tempDir()]
  const path = join(folder, "chat.jsonl")
  const foldAt = (second = 100_000) => fold(ledger.events(), { now: T0 + second * 1000 })
  const chat = {
    ...ledger,
    path,
    hooks(...calls) {
      for (const [second, event, own, env] of calls) {
        const payload = { session_id: "s1", cwd: "/nowhere/app", ...common, ...own }
        const call = {
          agent,
          event,
          payload,
          env: { LULL_HOME: ledger.home, ...env },
          now: T0 + second * 1000,
        }
        expect(handleHook(call).fault).toBeUndefined()
      }
      return chat
    },
    /** Adds records to the transcript, and imports them at that second. */
    async writes(records, second = 100_000) {
      vi.setSystemTime(T0 + second * 1000)
      appendFileSync(path, jsonLines(records))
      await ledger.run({ folder })
      return chat
    },
    stateAt(second) {
      const [{ state, guess, outcome } = {}] = foldAt(second).view.sessions
      return guess ?? outcome ?? state
    },
    figures: () => report(foldAt()),
    prompters: () => turnLog(foldAt()).map(({ by }) => by),
    offers: () => replay(ledger.events(), { now: T0 + 100_000_000 }).offers,
  }
  return chat
}

describe("a loop", () => {
  const ticks = times(12, (tick) => tick * 10 * MINUTE)
  const scheduled = { isMeta: true, promptSource: "system", turnOrigin: "scheduled" }
  const records = [
    ...c.turn(0, MINUTE),
    ...ticks.flatMap((at) => [c.prompt(at, scheduled), last(at + 120), c.duration(at + 120, 120)]),
  ]
  const hooks = (stop) =>
    [0, ...ticks].flatMap((at) => [
      [at, "UserPromptSubmit", { prompt_id: `s1-prompt-${at}`, prompt: at ? "CANARY again" : "CANARY" }],
      [at + (at ? 120 : MINUTE), "Stop", stop],
    ])
  const crons = { session_crons: [{ id: "job", prompt: "CANARY again" }] }

  it.each([
    ["its transcript", () => chatOf("claude").writes(records)],
    ["its hooks", () => chatOf("claude").hooks(...hooks(crons))],
    [
      "hooks that do not tell, and its transcript",
      () =>
        chatOf("claude")
          .hooks(...hooks({}))
          .writes(records),
    ],
  ])("is work, and no sign of you, by %s", async (_, make) => {
    const chat = await make()
    expect(chat.prompters()).toEqual(["human", ...Array(12).fill("machine")])
    const { agentWorkedMs, deskMs, counters } = chat.figures()
    expect([Math.round(agentWorkedMs / 60_000), deskMs, counters.prompt]).toEqual([25, 60_000, 1])
    expect(chat.offers()).toEqual([])
    expect(textUnder(chat.home)).not.toContain("CANARY")
  })

  it.each([
    ["its trigger", { turn_attribution: { turn_trigger: "goal" } }, "x"],
    ["its message", {}, "<goal_context>"],
  ])("towards a Codex goal is yours only at first, by %s", async (_, trigger, text) => {
    const message = (at, text) =>
      codex.item(at, { type: "message", role: "user", content: [{ type: "input_text", text }] })
    const turns = times(3, (turn) => [
      codex.event(turn * 100, { type: "task_started", turn_id: `t${turn}`, ...trigger }),
      message(turn * 100, text),
      ...codex.turn(`t${turn}`, turn * 100, turn * 100 + 99).slice(2),
    ])
    const set = message(99, '<codex_internal_context source="user_goal">')
    const chat = await chatOf("codex").writes([codex.meta(0, "s1"), set, ...turns])
    expect(chat.prompters()).toEqual(["human", "machine", "machine"])
  })
})

describe("what you type during a turn", () => {
  const typed = times(9, (count) => count * 4 * MINUTE)
  const queued = (at, attachment) => ({
    ...c.system(at, "typed"),
    type: "attachment",
    attachment: { type: "queued_command", commandMode: "prompt", prompt: "CANARY", ...attachment },
  })
  const records = [
    c.prompt(0),
    ...typed.flatMap((at) => [
      queued(at),
      queued(at + 1, { commandMode: "task-notification" }),
      c.thought(at + 2),
    ]),
    last(2_400),
    c.duration(2_400, 2_400),
  ]
  const hooks = [
    ...[0, ...typed].map((at) => [at, "UserPromptSubmit", { prompt_id: "s1-prompt-0", prompt: `${at}` }]),
    [2_400, "Stop"],
  ]

  it.each([
    ["the transcript", () => chatOf("claude").writes(records)],
    ["hooks", () => chatOf("claude").hooks(...hooks)],
    [
      "both",
      () =>
        chatOf("claude")
          .hooks(...hooks)
          .writes(records),
    ],
    [
      "Codex's rollout",
      () => {
        const steps = typed.flatMap((at) => [codex.reply(at - 1), codex.prompt(at)])
        return chatOf("codex").writes([codex.meta(0, "s1"), ...codex.turn("t", 0, 2_400, steps)])
      },
    ],
  ])("is a prompt and a sign of you, and starts no turn, by %s", async (_, make) => {
    const { turns, deskMs, counters } = (await make()).figures()
    expect([turns, deskMs, counters.prompt]).toEqual([1, 2_400_000, 10])
  })

  it("counts once, and when you typed it, if it gets a turn of its own", async () => {
    const later = c.prompt(500, { promptSource: "queued", sentAtMs: T0 + 10_000 })
    const chat = await chatOf("claude")
      .hooks(...[0, 10].map((at) => [at, "UserPromptSubmit", { prompt_id: "s1-prompt-0", prompt: `${at}` }]))
      .hooks([499, "Stop"], [510, "Stop"])
      .writes([...c.turn(0, 499), later, last(510), c.duration(510, 10)])
    expect(chat.seconds()).toEqual([
      [0, 499, 0, "done"],
      [500, 10, 0, "done"],
    ])
    expect(chat.figures().counters.prompt).toBe(2)
  })
})

it.each([
  ["sdk-ts", {}, "human"],
  ["sdk-cli", {}, "machine"],
  ["sdk-py", {}, "machine"],
  ["sdk-cli", { origin: { kind: "human" } }, "human"],
])("takes a prompt through %s with %o for that of a %s", async (entrypoint, more, by) => {
  const chat = await chatOf("claude").writes([c.prompt(0, { entrypoint, ...more }), last(5)])
  expect(chat.prompters()).toEqual([by])
})

describe("a turn that another stop hook sends back", () => {
  const steps = [300, 600, 900, 1_200, 1_500]
  const records = [
    ...[c.prompt(0), last(120), c.user(120, "Stop hook feedback:\nCANARY", { isMeta: true })],
    ...steps.flatMap((at) => c.tool(at - 1, at, "Bash")),
    ...[last(1_800), c.duration(1_800, 1_800)],
  ]
  const [start, stop] = [
    [0, "UserPromptSubmit"],
    [120, "Stop"],
  ]
  const acts = steps.map((at) => [at, "PostToolUse", { tool_name: "Bash", tool_use_id: `s1-call-${at - 1}` }])
  const end = [1_800, "Stop", { stop_hook_active: true }]
  const hooked = (...calls) => chatOf("claude", { prompt_id: "s1-prompt-0" }).hooks(...calls)

  it.each([
    ["its transcript", () => chatOf("claude").writes(records)],
    ["its hooks", () => hooked(start, stop, ...acts, end)],
    ["both", () => hooked(start, stop, ...acts, end).writes(records)],
    ["hooks without steps, and its transcript", () => hooked(start, stop, end).writes(records)],
    [
      "a transcript that was read at the first stop",
      async () => (await chatOf("claude").writes(records.slice(0, 2))).writes(records.slice(2)),
    ],
  ])("is one turn of its whole length, by %s", async (_, make) => {
    const chat = await make()
    expect(chat.seconds()).toEqual([[0, 1_800, 0, "done"]])
    expect(chat.stateAt(660)).toBe("working")
  })

  it("does not go on with a step of another turn", () => {
    const other = [900, "PostToolUse", { tool_name: "Bash", prompt_id: "other" }]
    expect(hooked(start, stop, other).seconds()).toEqual([[0, 120, 0, "done"]])
  })

  it("is no prompt of yours where the refusal comes as one", () => {
    const stamped = (at, event, more) => [at + 0.1, event, { timestamp: iso(at), ...more }]
    const chat = chatOf("gemini").hooks(
      ...[stamped(0, "BeforeAgent"), stamped(10, "AfterAgent"), stamped(11, "BeforeAgent")],
      stamped(60, "AfterAgent", { stop_hook_active: true }),
    )
    expect([chat.prompters(), chat.figures().counters.prompt]).toEqual([["human", "machine"], 1])
  })
})

describe("a stop with work in the background", () => {
  const task = (id, command) => ({ id, type: "shell", status: "running", command })
  const stop = (at, ...background_tasks) => [at, "Stop", { background_tasks }]
  const woken = (at) => [at, "UserPromptSubmit", { prompt: "<task-notification>" }]

  it("is not done until the task has woken the agent, and the wait is no work", () => {
    const chat = chatOf("claude").hooks(
      [0, "UserPromptSubmit"],
      stop(10, task("a", "npm test")),
      woken(200),
      stop(210),
    )
    expect([100, 205, 220].map(chat.stateAt)).toEqual(["probably working", "working", "done"])
    expect(chat.figures().agentWorkedMs).toBe(20_000)
  })

  it("is done at once beside a server, and in the end beside any task", () => {
    const after = (command) => chatOf("claude").hooks([0, "UserPromptSubmit"], stop(10, task("a", command)))
    expect([after("npm run dev").stateAt(11), after("./forever").stateAt(615)]).toEqual(["done", "done"])
  })

  it("holds no question back", () => {
    const asking = { background_tasks: [task("a", "npm test")], last_assistant_message: "Which database?" }
    const chat = chatOf("claude").hooks([0, "UserPromptSubmit"], [10, "Stop", asking])
    const { waiting } = fold(chat.events(), { now: T0 + 11_000 }).view.queue
    expect(waiting).toMatchObject([{ cause: "asked" }])
    chat.hooks([20, "UserPromptSubmit"], stop(30, task("a", "npm test")))
    expect(chat.stateAt(31)).toBe("done")
  })

  it("is done beside a task that you have prompted past", () => {
    const chat = chatOf("claude").hooks(
      [0, "UserPromptSubmit"],
      stop(10, task("a")),
      [20, "UserPromptSubmit"],
      stop(30, task("a")),
    )
    expect(chat.stateAt(31)).toBe("done")
  })

  it("is done when a subagent that reported no end is no longer listed", () => {
    const chat = chatOf("claude").hooks(
      [0, "UserPromptSubmit"],
      [1, "SubagentStart", { agent_id: "a" }],
      stop(10),
    )
    expect(chat.stateAt(11)).toBe("done")
  })

  it("is known from the transcript too", async () => {
    const call = c.tool(1, 2, "Bash", { command: "make", run_in_background: true })
    const chat = await chatOf("claude").writes([c.prompt(0), ...call, last(10), c.duration(10, 10)])
    expect(chat.stateAt(100)).toBe("probably working")
  })

  it("tells servers from commands that end", () => {
    const servers = [
      "npm run dev",
      "cd web && pnpm start",
      "python3 -m http.server 80",
      "node server.js",
      "tsc --watch",
      "docker compose up",
      "tail -f log",
      "vite",
      "bin/rails s",
      "npm test -- --watch",
      "npm run build && npm start",
      "npm run build\nnpm start",
      "make build serve",
      "pytest tests/a || npm run dev",
    ]
    const others = [
      "npm test",
      "vite build",
      "pytest tests/server/",
      "gh run watch 7",
      "cargo build --release",
      "sleep 60",
      `make${" -a".repeat(60)} x`,
      "pytest tests/server",
      "go test ./server",
      "npm test -- --watch=false",
    ]
    expect([...servers, ...others].filter(isServer)).toEqual(servers)
  })

  it("takes no test for a server because of its port", () => {
    const tests = ["npm test 2>&1 | tail -20", "npx vitest run", "CI=1 ./gradlew check", "mvn verify"]
    expect([...tests, "cargo run", undefined].filter(mayBeServer)).toEqual(["cargo run"])
  })
})

it("tells a headless run of Gemini CLI by its options, and not by the words of its prompt", () => {
  const headless = ["-p go", "--yolo -m pro --prompt=go", "--approval-mode yolo -p"]
  const typed = ["", "-i mkdir -p a", "use mkdir -p a", "--prompt-interactive go"]
  expect([...headless, ...typed].filter((line) => isHeadless(line.split(" ")))).toEqual(headless)
})

describe("a question", () => {
  const asked = codex.tool(60, 1_260, "request_user_input", {})
  const rollout = [codex.meta(0, "s1"), ...codex.turn("t", 0, 1_320, asked)]
  const hooks = (tool_name) => [
    [0, "UserPromptSubmit"],
    ...[
      [60, "PreToolUse"],
      [1_260, "PostToolUse"],
    ].map((call) => [...call, { tool_name, tool_use_id: "call-60" }]),
    [1_320, "Stop"],
  ]
  const viaMcp = [
    c.prompt(0),
    ...c.tool(60, 1_260, "mcp__app__AskUserQuestion"),
    last(1_320),
    c.duration(1_320, 1_320),
  ]

  it.each([
    ["Codex's rollout", () => chatOf("codex").writes(rollout)],
    ["Codex's hooks", () => chatOf("codex").hooks(...hooks("request_user_input"))],
    [
      "both",
      () =>
        chatOf("codex", { turn_id: "t" })
          .hooks(...hooks("request_user_input"))
          .writes(rollout),
    ],
    ["an MCP tool's hooks", () => chatOf("claude").hooks(...hooks("mcp__app__ask_user"))],
    ["an MCP tool's records", () => chatOf("claude").writes(viaMcp)],
  ])("is a wait on you, by %s", async (_, make) => {
    const chat = await make()
    expect([chat.seconds(), chat.stateAt(600)]).toEqual([[[0, 120, 1_200, "done"]], "blocked"])
  })

  it("shows while it is open, with no hooks", async () => {
    expect((await chatOf("codex").writes(rollout.slice(0, 4), 70)).stateAt(70)).toBe("blocked")
  })
})

describe("a permission in Codex", () => {
  const context = (approvals_reviewer) =>
    codex.context(0, { approval_policy: "on-request", approvals_reviewer })
  const item = (at, from, item) =>
    codex.event(at, {
      type: "item_completed",
      item,
      started_at_ms: T0 + from * 1000,
      completed_at_ms: T0 + at * 1000,
    })
  const [call, output] = codex.tool(10, 320, "exec_command", {})
  const ran = item(320, 10, { type: "CommandExecution", id: "call-10", duration: { secs: 300, nanos: 0 } })
  const rollout = (...steps) => [codex.meta(0, "s1"), ...codex.turn("t", 0, 330, steps)]
  const timed = rollout(context("user"), item(0, 0, { type: "UserMessage" }), call, ran, output)
  const hooks = [
    [0, "UserPromptSubmit"],
    [10, "PermissionRequest"],
    [320, "PostToolUse", { tool_name: "Bash" }],
    [330, "Stop"],
  ]

  it.each([
    ["with", hooks],
    ["without", []],
  ])("ends when the command began, %s hooks", async (_, calls) => {
    const chat = await chatOf("codex", { turn_id: "t" })
      .hooks(...calls)
      .writes(timed)
    expect([chat.seconds(), chat.turns()[0].waitsUnknown]).toEqual([[[0, 320, 10, "done"]], false])
  })

  it("is unknown, and not none, in an older rollout", async () => {
    const chat = await chatOf("codex").writes(rollout(context(), call, output))
    expect([chat.turns()[0].waitsUnknown, chat.figures().workWithUnknownWaitsMs]).toEqual([true, 330_000])
  })

  it.each([
    ["auto_review", "working"],
    ["user", "blocked"],
  ])("that is left to %s leaves it %s", (reviewer, state) => {
    const long = codex.item(5, { type: "reasoning", content: "x".repeat(100_000) })
    const transcript_path = write(
      join(tempDir(), "rollout.jsonl"),
      jsonLines([context("user"), context(reviewer), long]),
    )
    expect(
      chatOf("codex", { transcript_path })
        .hooks(...hooks.slice(0, 2))
        .stateAt(20),
    ).toBe(state)
  })
})

describe("a file's last turn", () => {
  it("is over once the file has been still for a moment, though it does not change again", async () => {
    const chat = await chatOf("gemini").writes(
      [gemini.header("s1"), gemini.prompt(0), gemini.reply(10)],
      10.5,
    )
    expect(chat.stateAt(10.5)).toBe("working")
    expect((await chat.writes([], 12)).stateAt(12)).toBe("done")
  })

  it("waits longer where nothing marks the last word", async () => {
    const chat = await chatOf("claude").writes([c.prompt(0), c.reply(10)], 60)
    expect([chat.stateAt(60), (await chat.writes([], 140)).stateAt(140)]).toEqual(["working", "done"])
  })

  it("is at work before its first reply, unless it is a local command", async () => {
    const chat = await chatOf("claude").writes([c.prompt(0)], 2)
    expect([chat.stateAt(2), chat.turns()]).toEqual(["working", []])
    expect((await chat.writes([c.user(3, "<local-command-stdout>")], 4)).stateAt(4)).toBeUndefined()
  })

  it("is left to the hooks where a text may be followed by a tool", async () => {
    const chat = await chatOf("gemini")
      .hooks([0, "BeforeAgent"])
      .writes([gemini.header("s1"), gemini.prompt(0), gemini.reply(10)], 60)
    expect(chat.stateAt(60)).toBe("working")
  })
})

it.each([
  [
    "Claude Code",
    "claude",
    [],
    [c.prompt(0), c.reply(5, { model: "<synthetic>" }, { isApiErrorMessage: true })],
  ],
  [
    "Codex",
    "codex",
    [[0, "UserPromptSubmit"]],
    [
      codex.meta(0, "s1"),
      ...codex.turn("t", 0, 5).slice(0, 2),
      codex.event(5, { type: "task_complete", error: { message: "CANARY" } }),
    ],
  ],
  ["Gemini CLI", "gemini", [], [gemini.header("s1"), gemini.prompt(0), gemini.reply(5, { type: "error" })]],
  [
    "Gemini CLI, whose hook says that it is done",
    "gemini",
    [
      [0, "BeforeAgent"],
      [5.1, "AfterAgent"],
    ],
    [gemini.header("s1"), gemini.prompt(0), gemini.reply(5, { type: "error" })],
  ],
])("has a turn of %s as failed", async (_, agent, hooks, records) => {
  expect(
    (
      await chatOf(agent)
        .hooks(...hooks)
        .writes(records)
    ).seconds(),
  ).toEqual([[0, 5, 0, "failed"]])
})

describe("a long silence", () => {
  it.each([
    [
      "with",
      [
        [0, "UserPromptSubmit"],
        [2_460, "Stop"],
      ],
    ],
    ["without", []],
  ])("is no work, %s hooks", async (_, hooks) => {
    const records = [
      c.prompt(0),
      ...c.tool(10, 60, "Bash"),
      c.thought(2_400),
      last(2_460),
      c.duration(2_460, 2_460),
    ]
    const [[, worked, blocked]] = (
      await chatOf("claude")
        .hooks(...hooks)
        .writes(records)
    ).seconds()
    expect([Math.round(worked), blocked]).toEqual([120, 0])
  })

  it("is work while a tool runs", async () => {
    const chat = await chatOf("claude").writes([
      c.prompt(0),
      ...c.tool(10, 2_400, "Bash"),
      last(2_460),
      c.duration(2_460, 2_460),
    ])
    expect(chat.seconds()).toEqual([[0, 2_460, 0, "done"]])
  })
})

it.each([
  [40, 40],
  [10, 10],
])("follows a duration of %d s on whether its stop hooks count", async (duration, worked) => {
  const ledger = await imported([
    c.prompt(0),
    ...c.tool(1, 5, "Bash"),
    last(10),
    c.system(40, "stop_hook_summary"),
    c.duration(40, duration),
  ])
  expect(ledger.seconds()).toEqual([[0, worked, 0, "done"]])
})

describe("a compaction", () => {
  it("shows as work between turns, and is no turn", () => {
    const manual = { trigger: "manual" }
    const chat = chatOf("claude").hooks(
      [0, "UserPromptSubmit"],
      [5, "Stop"],
      [20, "PreCompact", manual],
      [80, "PostCompact", manual],
    )
    expect([[10, 50, 90].map(chat.stateAt), chat.turns().length]).toEqual([["done", "working", "done"], 1])
  })

  it("can be followed by work with no prompt", async () => {
    const summary = c.user(100, "CANARY", { isCompactSummary: true })
    const chat = await chatOf("claude").writes([
      ...c.turn(0, 5),
      summary,
      ...c.tool(110, 120, "Bash"),
      last(130),
    ])
    expect([chat.seconds()[1], chat.prompters()]).toEqual([
      [100, 30, 0, "done"],
      ["human", "machine"],
    ])
  })
})

describe("each turn counts once", () => {
  const [before, after] = [claude("before"), claude("after")]

  it("where a new chat's first prompt has the id of the last chat's", async () => {
    const turn = (chat, at) => [
      chat.prompt(at, { promptId: "p" }),
      last(at + 60, chat),
      chat.duration(at + 60, 60),
    ]
    const ledger = await imported(turn(before, 0), turn(after, 61))
    expect(ledger.turns().map(({ session }) => session)).toEqual(["before", "after"])
    const hooks = (session_id, at) => [
      [at, "UserPromptSubmit", { session_id }],
      [at + 60, "Stop", { session_id }],
    ]
    const hooked = chatOf("claude", { prompt_id: "p" }).hooks(...hooks("before", 0), ...hooks("after", 61))
    expect(hooked.seconds()).toEqual(ledger.seconds())
  })

  it.each([
    ["as a list", (copies) => [{ $set: { messages: copies } }]],
    ["line by line", (copies) => copies],
  ])("where Gemini CLI writes its compressed history again %s", async (_, written) => {
    const copies = times(2, (count) => [
      { ...gemini.prompt(20), id: `user-copy-${count}` },
      gemini.reply(20, { id: `copy-${count}`, content: [{ text: "CANARY" }] }),
    ])
    const working = gemini.reply(5, { toolCalls: [gemini.call(10, "glob")] })
    const ledger = await imported([
      gemini.header(),
      gemini.prompt(0),
      working,
      ...written(copies),
      gemini.reply(30),
    ])
    expect(ledger.seconds()).toEqual([[0, 30, 0, "done"]])
  })

  it("and a `!command`, a compaction and another agent's turn in Codex not at all", async () => {
    const task = (id, at, record) => [
      codex.turn(id, at, at + 5)[0],
      record,
      codex.turn(id, at, at + 5).at(-1),
    ]
    const command = codex.item(12, {
      type: "message",
      role: "user",
      content: [{ text: "<user_shell_command>" }],
    })
    const ledger = await imported([
      codex.meta(0, "s1"),
      ...codex.turn("external-import-turn-1", 1, 5),
      ...task("command", 10, command),
      ...task("compaction", 20, { timestamp: iso(24), type: "compacted", payload: {} }),
      ...codex.turn("t", 30, 40),
    ])
    expect([ledger.seconds(), ledger.ofType("agent.acted").map(({ action }) => action)]).toEqual([
      [[30, 10, 0, "done"]],
      ["compaction", "response"],
    ])
  })
})

it("gives each file of a patch its own lines, and counts one edit", async () => {
  const input = "*** Begin Patch\n*** Add File: /a\n+1\n+2\n*** Update File: /b\n@@\n-3\n+4\n*** End Patch"
  const records = [codex.meta(0, "s1"), ...codex.turn("t", 0, 10, codex.tool(1, 2, "apply_patch", { input }))]
  const hook = [
    2,
    "PostToolUse",
    { tool_name: "apply_patch", tool_use_id: "call-1", tool_input: { command: input } },
  ]
  for (const chat of [
    await chatOf("codex").writes(records),
    await chatOf("codex").hooks(hook).writes(records),
  ]) {
    const edits = chat.ofType("agent.acted").filter(({ action }) => action === "edit")
    expect(edits.map(({ linesAdded, linesRemoved }) => [linesAdded, linesRemoved]).sort()).toEqual([
      [1, 1],
      [2, 0],
    ])
    expect([new Set(edits.map(({ file }) => file)).size, chat.figures().counters.edit]).toEqual([2, 1])
  }
})

it("counts the tasks that are left on Claude Code's newer to-do list", async () => {
  const update = (at, status) => c.tool(at, at + 0.1, "TaskUpdate", { taskId: "1", status })
  const calls = [
    ...times(2, (at) => c.tool(at, at + 0.1, "TaskCreate")),
    ...update(3, "in_progress"),
    ...update(4, "completed"),
    ...update(5, "completed"),
  ]
  const ledger = await imported([c.prompt(0), ...calls])
  expect(ledger.ofType("agent.planned").map(({ tasksLeft }) => tasksLeft)).toEqual([1, 2, 2, 1, 1])
})

it("takes the steps of a Cursor subagent for signs of its parent, for as long as they come", () => {
  const steps = [30, 60, 90, 120].map((at) => [
    at,
    "afterShellExecution",
    { conversation_id: "child", command: `${at}` },
  ])
  const chat = chatOf("cursor", { conversation_id: "parent", generation_id: "g" })
  chat.hooks([0, "beforeSubmitPrompt"], [5, "subagentStart", { subagent_id: "a" }], ...steps)
  expect([125, 170].map(chat.stateAt)).toEqual(["working", "may need you"])
  chat.hooks([180, "subagentStop", { subagent_id: "a", duration_ms: 170_000 }], [190, "stop"])
  expect([chat.seconds(), chat.figures().counters.subagent]).toEqual([[[0, 190, 0, "done"]], 1])
})
