import type { Counter, Counts } from "@lull/core"
import { dim } from "../terminal/style.ts"
import { number } from "../terminal/words.ts"

/** In the order shown, for one and for many. */
const NAMES: readonly (readonly [Counter, string, string])[] = [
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

/** The counters that are above zero. */
export const counterItems = (counts: Counts): string[] =>
  NAMES.filter(([counter]) => counts[counter] > 0).map(
    ([counter, one, many]) => `${number(counts[counter])} ${dim(counts[counter] === 1 ? one : many)}`,
  )
