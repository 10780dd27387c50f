// How each real program is started, and how a user and the model bring about the same things in it.
import { appendFileSync, chmodSync, existsSync, readFileSync } from "node:fs"
import { join } from "node:path"
import { root, write } from "../../support/files.ts"
import { claude } from "../drivers/claude.ts"
import { codex } from "../drivers/codex.ts"
import { copilot } from "../drivers/copilot.ts"
import { gemini } from "../drivers/gemini.ts"
import { program } from "../drivers/host.ts"
import { newProject, opencodeEnv, openOpencode } from "../drivers/opencode.ts"
import { shell, tool } from "../model/steps.ts"

export const QUESTION = "Which drink?"
const options = ["Tea", "Coffee"].map((label) => ({ label, description: label }))
const question = { question: QUESTION, header: "Drink", options }
const writing = (seconds) => shell(`touch made; sleep ${seconds}`)

/** Longer than lull may be wrong for. */
const SLOW_SERVER = { command: process.execPath, args: [join(root, "test/hosts/model/slow-tool.cjs"), "7"] }

async function codexWithSlowTool(user) {
  const stage = await codex(user)
  const fields = Object.entries(SLOW_SERVER).map(([key, value]) => `${key} = ${JSON.stringify(value)}\n`)
  appendFileSync(join(user.folder, ".codex/config.toml"), `[mcp_servers.slow]\n${fields.join("")}`)
  return stage
}

async function opencode(user, _folder, onTestFinished) {
  const stage = await newProject(user, "project", {}, onTestFinished)
  const env = opencodeEnv(user, [])
  return { ...stage, open: () => openOpencode({ ...stage, env }, [program("opencode")], "Ask anything") }
}

export const HOSTS = {
  claude: {
    start: claude,
    hooksFile: ".claude/settings.json",
    stopHook: "Stop",
    asks: "Do you want to proceed?",
    command: writing,
    question: tool("AskUserQuestion", { questions: [{ ...question, multiSelect: false }] }),
    compact: "/compact",
    escapes: 1,
  },
  codex: {
    start: codexWithSlowTool,
    hooksFile: ".codex/hooks.json",
    stopHook: "Stop",
    asks: "Would you like to run",
    command: (seconds) =>
      tool("exec_command", {
        cmd: `sleep ${seconds}`,
        sandbox_permissions: "require_escalated",
        justification: "",
      }),
    question: tool("request_user_input", { questions: [{ ...question, id: "drink" }] }, "message_user"),
    slowTool: { step: tool("wait", {}, "mcp__slow"), asks: "Allow the slow MCP server" },
    // It asks only in plan mode.
    aroundQuestion: "BTab",
    compact: "/compact",
    escapes: 1,
  },
  gemini: {
    start: (user) => gemini(user, { mcpServers: { slow: SLOW_SERVER } }),
    hooksFile: ".gemini/settings.json",
    stopHook: "AfterAgent",
    asks: "Allow once",
    command: writing,
    question: tool("ask_user", { questions: [{ ...question, type: "choice" }] }),
    slowTool: { step: tool("mcp_slow_wait", {}), asks: "Allow once" },
    compact: "/compress",
    escapes: 1,
  },
  copilot: {
    start: copilot,
    hooksFile: ".copilot/hooks/other.json",
    stopHook: "agentStop",
    asks: "Do you want to run this command?",
    command: writing,
    question: tool("ask_user", {
      message: QUESTION,
      requestedSchema: { properties: { drink: { type: "string", enum: ["Tea", "Coffee"], default: "Tea" } } },
    }),
    compact: "/compact",
    escapes: 2,
  },
  opencode: {
    start: opencode,
    asks: "Allow once",
    command: writing,
    question: tool("question", { questions: [question] }),
    compact: "/compact",
    escapes: 2,
  },
}

/** In a chat's folder, this file makes the user's own stop hook refuse the next stop. */
export const refusalFile = (agent) => `.${agent}-refuses`

export function addStopHook(user, agent) {
  const { hooksFile, stopHook } = HOSTS[agent]
  if (!hooksFile) return
  const refuse = `sleep 3; echo '{"decision":"block","reason":"Not yet"}'`
  const script = `#!/bin/sh\ncat >/dev/null\nif rm ${refusalFile(agent)} 2>/dev/null; then ${refuse}; else echo {}; fi\n`
  const command = write(join(user.folder, `${agent}-stop-hook`), script)
  chmodSync(command, 0o755)
  const path = join(user.folder, hooksFile)
  const settings = existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : {}
  const entry = { type: "command", command }
  const hooks = { [stopHook]: [agent === "copilot" ? entry : { hooks: [entry] }] }
  write(path, JSON.stringify({ ...settings, ...(agent === "copilot" && { version: 1 }), hooks }))
}
