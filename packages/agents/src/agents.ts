import { claudeHistory } from "./claude/history.ts"
import { codexHistory } from "./codex/history.ts"
import { geminiHistory } from "./gemini/history.ts"

/** The agents that lull knows. A new one is a folder beside these, and a line here. */
export const AGENTS = [
  { name: "claude", title: "Claude Code", history: claudeHistory },
  { name: "codex", title: "Codex", history: codexHistory },
  { name: "gemini", title: "Gemini CLI", history: geminiHistory },
] as const

export type Agent = (typeof AGENTS)[number]
export type AgentName = Agent["name"]
