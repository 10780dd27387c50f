import { join } from "node:path"
import type { Outcome } from "@lull/core/internal"
import type { HistoryOf } from "../agent.ts"
import { lineSource } from "../history/line-source.ts"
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

const stepOf = stepsNamed({ shell: ["bash"], read: ["read", "grep", "find", "ls"], edit: ["edit", "write"] })

const OUTCOMES = new Map<unknown, Outcome>([
  ["stop", "done"],
  ["length", "done"],
  ["aborted", "interrupted"],
  ["error", "failed"],
])

function partOf({ type, id, name, arguments: input }: Fields): Told | undefined {
  if (type === "toolCall") return { is: "call", call: asText(id), tool: asText(name), input }
  return type === "thinking" ? { is: "thought" } : type === "text" ? { is: "response" } : undefined
}

function tokensOf(model: unknown, { input, output, cacheRead, cacheWrite }: Fields): Told {
  const cached = { cacheReadTokens: cacheRead, cacheWriteTokens: cacheWrite }
  return { is: "tokens", model, inputTokens: input, outputTokens: output, ...cached }
}

function toldBy({ role, content, stopReason, toolCallId, isError, model, usage }: Fields): Telling {
  if (role === "user") return [{ is: "prompt" }]
  if (role === "toolResult") return [{ is: "result", call: asText(toolCallId), hasFailed: isError === true }]
  const outcome = OUTCOMES.get(stopReason)
  // It tries again by itself after some errors.
  return role === "assistant"
    ? [
        { is: "work" },
        ...listOf(content).map(partOf),
        outcome && { is: "end", outcome },
        tokensOf(model, fieldsOf(usage)),
      ]
    : []
}

/** The oldest files have no ids. A message's own time is when its request began, so the line's is taken. */
function momentsOf({ type, id, cwd, timestamp, message }: Fields): Moment[] {
  if (type === "session") return [{ session: { id: textOf(id), folder: textOf(cwd), isUntold: true } }]
  const fields = fieldsOf(message)
  return [{ key: `pi:${textOf(id ?? fields.role)}`, at: timeIn(timestamp), told: toldBy(fields) }]
}

export const pi: HistoryOf<"pi"> = {
  name: "pi",
  title: "Pi",
  tells: { blocks: "it never asks", tokens: "yes" },
  transcripts: lineSource<PlainState>({
    agent: "pi",
    version: 1,
    discover: (env) =>
      rootsOf(env, "PI_CODING_AGENT_DIR", ".pi", "agent").map((root) => join(root, "sessions")),
    endings: [".jsonl"],
    usualPath: /agent[/\\]sessions[/\\][^/\\]+[/\\][^/\\]+$/,
    startOf: ({ type, cwd, timestamp }) => (type === "session" && cwd ? timestamp : undefined),
    // It asks for no permission.
    reader: (log, saved) => new PlainReader(log, { momentsOf, stepOf, tellsWaits: true }, saved),
  }),
}
