import { join } from "node:path"
import type { AgentOf } from "../agent.ts"
import { lineSource } from "../history/line-source.ts"
import { countOf } from "../history/meter.ts"
import {
  type Fields,
  listOf,
  type Moment,
  PlainReader,
  type PlainState,
  type Telling,
  type Told,
  timeIn,
} from "../history/plain-reader.ts"
import { rootsOf } from "../history/source.ts"
import { stepsNamed } from "../steps/named.ts"
import { asText, fieldsOf, textOf } from "../steps/step.ts"
import { qwenHooks } from "./hooks.ts"
import { qwenInstall } from "./install.ts"

const stepOf = stepsNamed({
  shell: ["run_shell_command"],
  read: ["read_file", "read_many_files", "list_directory", "glob", "grep_search"],
  edit: ["edit", "replace", "write_file"],
})

const PROMPTS = new Map<unknown, Told>([
  [undefined, { is: "prompt", steers: false }],
  ["mid_turn_user_message", { is: "prompt", steers: true }],
  ["notification", { is: "prompt", by: "machine" }],
  ["cron", { is: "prompt", by: "machine" }],
])

function partOf({ functionCall, thought, text }: Fields): Told | undefined {
  const { id, name, args: input } = fieldsOf(functionCall)
  if (functionCall) return { is: "call", call: asText(id), tool: asText(name), input }
  return text ? { is: thought ? "thought" : "response" } : undefined
}

function tokensOf(model: unknown, usage: Fields): Told {
  const [read, cached] = [countOf(usage.promptTokenCount), countOf(usage.cachedContentTokenCount)]
  // Some providers count thinking among the reply's tokens, and some beside them.
  const written = Math.max(countOf(usage.totalTokenCount) - read, countOf(usage.candidatesTokenCount))
  return { is: "tokens", model, inputTokens: read - cached, outputTokens: written, cacheReadTokens: cached }
}

function toldBy({ type, subtype, message, toolCallResult, model, usageMetadata }: Fields): Telling {
  const parts = listOf(fieldsOf(message).parts)
  const hasFailed = ["error", "cancelled"].includes(asText(fieldsOf(toolCallResult).status))
  if (type === "user") return [PROMPTS.get(subtype)]
  if (type === "tool_result")
    return parts.map((part) => ({
      is: "result",
      call: asText(fieldsOf(part.functionResponse).id),
      hasFailed,
    }))
  const told = type === "assistant" ? parts.map(partOf) : []
  const has = (kind: Told["is"]) => told.some((each) => each?.is === kind)
  const isLast = has("response") && !has("call")
  return [...told, isLast && { is: "end", outcome: "done" }, tokensOf(model, fieldsOf(usageMetadata))]
}

function momentsOf(record: Fields): Moment[] {
  const [folder, branch] = [textOf(record.cwd), textOf(record.gitBranch)]
  return [
    {
      session: { id: textOf(record.sessionId), folder, branch },
      key: asText(record.uuid),
      at: timeIn(record.timestamp),
      told: [folder !== undefined && { is: "folder", folder }, ...toldBy(record)],
    },
  ]
}

export const qwen: AgentOf<"qwen"> = {
  name: "qwen",
  title: "Qwen Code",
  tells: { blocks: "yes", tokens: "yes" },
  hooks: qwenHooks,
  install: qwenInstall,
  transcripts: lineSource<PlainState>({
    agent: "qwen",
    version: 1,
    discover: (env) => rootsOf(env, "QWEN_HOME", ".qwen").map((root) => join(root, "projects")),
    endings: [".jsonl"],
    // A chat may begin with a record that has no message, and so looks just like Claude Code's.
    owns: ({ path }) => /[/\\]projects[/\\][^/\\]+[/\\]chats[/\\][^/\\]+\.jsonl$/.test(path),
    startOf: ({ uuid, sessionId, message, timestamp }) =>
      uuid && sessionId && message?.parts ? timestamp : undefined,
    reader: (log, saved) => new PlainReader(log, { momentsOf, stepOf }, saved),
  }),
}
