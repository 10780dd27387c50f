// Cline's CLI keeps a chat as one document. Its extension and Roo Code have another format, which is not read.
import { basename, dirname, join } from "node:path"
import type { HistoryOf } from "../agent.ts"
import { lineSource } from "../history/line-source.ts"
import { countOf } from "../history/meter.ts"
import { documentAt } from "../history/places.ts"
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

const ENDING = ".messages.json"
/** An unattended run ends by calling this tool. */
const LAST_TOOL = "submit_and_exit"

const stepOf = stepsNamed({
  shell: ["run_commands"],
  read: ["read_files", "search_codebase"],
  edit: ["editor", "apply_patch"],
})

function blockOf({
  type,
  id,
  name,
  input,
  tool_use_id: answered,
  is_error: hasFailed,
}: Fields): Told | undefined {
  if (type === "tool_use") return { is: "call", call: asText(id), tool: asText(name), input }
  if (type === "tool_result") return { is: "result", call: asText(answered), hasFailed: hasFailed === true }
  return type === "thinking" ? { is: "thought" } : type === "text" ? { is: "response" } : undefined
}

function tokensOf(
  model: unknown,
  { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens }: Fields,
): Told {
  const fresh = countOf(inputTokens) - countOf(cacheReadTokens) - countOf(cacheWriteTokens)
  return { is: "tokens", model, inputTokens: fresh, outputTokens, cacheReadTokens, cacheWriteTokens }
}

function toldBy({ role, content, metadata, modelInfo, metrics }: Fields, by: "human" | "machine"): Telling {
  const [blocks, { userRunSpan, displayRole }] = [listOf(content), fieldsOf(metadata)]
  const has = (type: string) => blocks.some((block) => block.type === type)
  if (displayRole === "error") return [{ is: "work" }, { is: "end", outcome: "failed" }]
  // Cline's own reminders belong to no run of yours.
  if (role === "user" && !has("tool_result")) return [userRunSpan !== 0 && { is: "prompt", by }]
  const isLast = role === "user" ? blocks.some(({ name }) => name === LAST_TOOL) : !has("tool_use")
  return [
    ...blocks.map(blockOf),
    isLast && { is: "end", outcome: "done" },
    tokensOf(fieldsOf(modelInfo).id, fieldsOf(metrics)),
  ]
}

function momentsIn(path: string) {
  // A subagent's messages lie in its chat's folder.
  const { cwd, interactive } = documentAt(join(dirname(path), `${basename(dirname(path))}.json`))
  return ({ sessionId, agent, messages }: Fields): Moment[] => {
    if (!Array.isArray(messages)) return []
    const by = interactive === false || agent !== "lead" ? "machine" : "human"
    return [
      { session: { id: textOf(sessionId), folder: textOf(cwd), isUntold: true } },
      ...listOf(messages).map((each) => ({
        key: asText(each.id),
        at: timeIn(each.ts),
        told: toldBy(each, by),
      })),
    ]
  }
}

export const cline: HistoryOf<"cline"> = {
  name: "cline",
  title: "Cline CLI",
  tells: { blocks: "no", tokens: "yes" },
  transcripts: lineSource<PlainState>({
    agent: "cline",
    version: 1,
    discover: (env) => rootsOf(env, "CLINE_DIR", ".cline").map((root) => join(root, "data", "sessions")),
    endings: [ENDING],
    owns: ({ path }) => path.endsWith(ENDING),
    reader: (log, saved, path) => new PlainReader(log, { momentsOf: momentsIn(path), stepOf }, saved),
  }),
}
