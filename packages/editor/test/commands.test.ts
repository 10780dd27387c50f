import { expect, it } from "vitest"
import { agentCliIn } from "../src/agent-cli.ts"
import { purposeIn } from "../src/purpose.ts"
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

it.each([
  ["npm test", "test"],
  ["pnpm --filter web run test:unit", "test"],
  ["CI=1 npx vitest run 2>&1", "test"],
  ["python3 -m pytest -x", "test"],
  ["./gradlew clean test", "test"],
  ["node --test", "test"],
  ["cargo build && cargo test && echo done", "test"],
  ["(cd app; yarn build)", "build"],
  ["make -C src -j 4", "build"],
  ["cmake --build out", "build"],
  ['"C:\\bin\\tsc.cmd" -p .', "build"],
  ["make clean", undefined],
  ["npm install jest", undefined],
  ["go run test", undefined],
  ["test -f a", undefined],
  ["tsc --version", undefined],
  ["vitest --watch", undefined],
  ["npm test | tail", undefined],
  ["npm test || true", undefined],
  ["git commit -m 'a && npm test'", undefined],
  ["", undefined],
])("takes `%s` for %s", (line, purpose) => expect(purposeIn(line)).toBe(purpose))

it("tells a purpose at the end, from the line or the task's group", () => {
  const w = watched()
  w.fire("onDidEndTerminalShellExecution", { terminal: w.run("pytest secret.py"), exitCode: 0 })
  const execution = { task: { name: "ship", source: "shell", group: { id: "build" } } }
  w.fire("onDidStartTask", { execution })
  w.fire("onDidEndTaskProcess", { execution, exitCode: 1 })
  expect(w.written.map(({ purpose }) => purpose)).toEqual([undefined, "test", undefined, "build"])
  expect(JSON.stringify(w.written)).not.toMatch(/secret|pytest/)
})
