import { join } from "node:path"
import type { Outcome } from "@lull/core/internal"
import type { HistoryOf } from "../agent.ts"
import { lineSource } from "../history/line-source.ts"
import { documentAt } from "../history/places.ts"
import {
  type Fields,
  type Moment,
  PlainReader,
  type PlainState,
  type Telling,
  timeIn,
} from "../history/plain-reader.ts"
import { rootsOf } from "../history/source.ts"
import { stepsNamed } from "../steps/named.ts"
import { asText, fieldsOf, textOf } from "../steps/step.ts"

const PATH = /[/\\]session_([^/\\]+)[/\\]agents[/\\]([^/\\]+)[/\\]wire\.jsonl$/

const stepOf = stepsNamed({
  shell: ["Bash"],
  read: ["Read", "ReadMediaFile", "Glob", "Grep"],
  edit: ["Edit", "Write"],
})

const OUTCOMES = new Map<unknown, Outcome>([
  ["cancelled", "interrupted"],
  ["failed", "failed"],
])

function toldInLoop({ type, part, toolCallId, name, args: input, result, finishReason }: Fields): Telling {
  const call = asText(toolCallId)
  if (type === "content.part") return [{ is: fieldsOf(part).type === "text" ? "response" : "thought" }]
  if (type === "tool.call") return [{ is: "call", call, tool: asText(name), input }]
  if (type === "tool.result") return [{ is: "result", call, hasFailed: fieldsOf(result).isError === true }]
  // Older versions write no `turn.ended`.
  return [type === "step.end" && finishReason === "end_turn" && { is: "end", outcome: "done" }]
}

function tokensOf(
  model: unknown,
  { inputOther, output, inputCacheRead, inputCacheCreation }: Fields,
): Telling {
  const cached = { cacheReadTokens: inputCacheRead, cacheWriteTokens: inputCacheCreation }
  return [{ is: "tokens", model, inputTokens: inputOther, outputTokens: output, ...cached }]
}

function toldBy({ type, id, origin, reason, event, model, usage }: Fields, requested: unknown): Telling {
  // A question is known by its tool, and only the id tells which of the two an answer is to.
  if (asText(id).startsWith("approval_") && asText(type).startsWith("interaction."))
    return [{ is: type === "interaction.request" ? "asking" : "answer", request: asText(id) }]
  if (type === "permission.record_approval_result") return [{ is: "decision" }]
  if (type === "usage.record") return tokensOf(requested ?? model, fieldsOf(usage))
  const by = fieldsOf(origin).kind === "user" ? "human" : "machine"
  if (type === "turn.prompt" || type === "turn.steer")
    return [{ is: "prompt", by, steers: type === "turn.steer" }]
  if (type === "turn.cancel") return [{ is: "end", outcome: "interrupted" }]
  if (type === "turn.ended") return [{ is: "end", outcome: OUTCOMES.get(reason) ?? "done" }]
  return type === "context.append_loop_event" ? toldInLoop(fieldsOf(event)) : []
}

/** Only the path names the session and the agent, and a file beside them the folder. */
function momentsIn(path: string) {
  const [, id, agent] = PATH.exec(path) ?? []
  const state = documentAt(join(path, "../../../state.json"))
  const session = { id, folder: textOf(state.cwd ?? state.workDir), isUntold: true }
  const subagent = agent === "main" ? undefined : `${id}:${agent}`
  return (record: Fields, { model }: PlainState): Moment[] => [
    {
      session,
      subagent,
      key: textOf(fieldsOf(record.event).uuid) ?? `kimi:${agent}:${asText(record.type)}`,
      at: timeIn(record.time),
      // A count of tokens has only your own name for the model.
      model: record.type === "llm.request" ? textOf(record.model) : undefined,
      told: toldBy(record, model),
    },
  ]
}

export const kimi: HistoryOf<"kimi"> = {
  name: "kimi",
  title: "Kimi Code",
  tells: { blocks: "yes", tokens: "yes" },
  transcripts: lineSource<PlainState>({
    agent: "kimi",
    version: 2,
    discover: (env) => rootsOf(env, "KIMI_CODE_HOME", ".kimi-code").map((root) => join(root, "sessions")),
    endings: ["wire.jsonl"],
    owns: ({ path }) => PATH.test(path),
    reader: (log, saved, path) =>
      new PlainReader(log, { momentsOf: momentsIn(path), stepOf, tellsWaits: true }, saved),
  }),
}
