import type { Counter } from "./counters.ts"

/** In the order shown, for one and for many. */
export const COUNTER_NAMES: readonly (readonly [Counter, string, string])[] = [
  ["prompt", "prompt", "prompts"],
  ["response", "response", "responses"],
  ["thought", "thought", "thoughts"],
  ["read", "read", "reads"],
  ["edit", "edit", "edits"],
  ["shell", "shell command", "shell commands"],
  ["mcp", "MCP call", "MCP calls"],
  ["tool", "other tool", "other tools"],
  ["tool-failure", "tool failure", "tool failures"],
  ["subagent", "subagent", "subagents"],
  ["tab-edit", "tab edit", "tab edits"],
  ["compaction", "compaction", "compactions"],
]
