import { expect, it } from "vitest"
import { agentCliIn } from "../src/agent-cli.ts"
import { watched } from "./support/watched.ts"

it.each([
  ["claude --resume", "claude"],
  ["~/.local/bin/cursor-agent", "cursor-agent"],
  ['& "C:\\Program Files\\nodejs\\Codex.CMD" exec', "codex"],
  ['KEY="a b" DEBUG=1 aider', "aider"],
  ["env -u KEY goose session", "goose"],
  ["npx -y @anthropic-ai/claude-code@latest", "claude"],
  ["bunx opencode-ai", "opencode"],
  ["pnpm dlx @google/gemini-cli", "gemini"],
  ["uvx --python 3.12 --from aider-chat aider", "aider"],
  ["uv tool run aider-chat", "aider"],
  ["python3 -m aider", "aider"],
  ["cd app && gh copilot", "copilot"],
  ["git diff | claude -p review", "claude"],
  ["git commit -m 'fix; claude did it'", undefined],
  ["npm install -g @openai/codex", undefined],
  ["cat claude.md", undefined],
  ["cd codex", undefined],
  ["constructor", undefined],
  ["", undefined],
])("finds in `%s` the CLI %s", (line, cli) => expect(agentCliIn(line)).toBe(cli))

it("sends a command's start and end at once, with no word of its line", () => {
  const w = watched()
  const terminal = w.run("claude 'a secret plan'")
  w.fire("onDidEndTerminalShellExecution", { terminal, exitCode: 0 })
  expect(w.written).toMatchObject([
    { type: "command.started", kind: "terminal", cli: "claude", instance: "w" },
    { type: "command.ended", command: w.written[0].command, exitCode: 0 },
  ])
  expect(JSON.stringify(w.written)).not.toContain("secret")
})

it("ends a command when the next one starts, or its terminal closes", () => {
  const w = watched()
  w.fire("onDidCloseTerminal", w.run("sleep 9", w.run("sleep 8")))
  expect(w.types().join(" ")).toBe(
    "command.started command.ended command.started terminal.closed command.ended",
  )
})

it.each([
  [false, [{ kind: "task" }, { kind: "task", exitCode: 2 }]],
  [true, []],
])("counts a task once, and a watch task not at all (background: %s)", (isBackground, expected) => {
  const w = watched()
  const execution = { task: { name: "build", source: "npm", isBackground } }
  w.api.tasks.taskExecutions = [execution]
  w.fire("onDidStartTask", { execution })
  const terminal = w.run("npm run build", { name: "npm: build" })
  w.fire("onDidEndTerminalShellExecution", { terminal, exitCode: 2 })
  w.fire("onDidEndTaskProcess", { execution, exitCode: 2 })
  w.fire("onDidEndTask", { execution })
  expect(w.seen()).toMatchObject(expected)
})
