import type { AgentOf } from "../agent.ts"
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
import { inHome } from "../history/source.ts"
import { stepsNamed } from "../steps/named.ts"
import { asText, fieldsOf, textOf } from "../steps/step.ts"
import { droidHooks } from "./hooks.ts"
import { droidInstall } from "./install.ts"

const stepOf = stepsNamed({
  shell: ["Execute"],
  read: ["Read", "LS", "Grep", "Glob"],
  edit: ["Edit", "MultiEdit", "Create", "ApplyPatch"],
})

function blockOf({ type, id, name, input }: Fields): Told | undefined {
  if (type === "tool_use") return { is: "call", call: asText(id), tool: asText(name), input }
  return type === "thinking" ? { is: "thought" } : type === "text" ? { is: "response" } : undefined
}

function toldBy({ role, content }: Fields): Telling {
  const blocks = listOf(content)
  const results = blocks.filter(({ type }) => type === "tool_result")
  if (results.length > 0)
    return results.map((each) => ({
      is: "result",
      call: asText(each.tool_use_id),
      hasFailed: each.is_error === true,
    }))
  if (role === "user") return [{ is: "prompt" }]
  const goesOn = blocks.some(({ type }) => type === "tool_use")
  return role === "assistant" ? [...blocks.map(blockOf), !goesOn && { is: "end", outcome: "done" }] : []
}

const momentsOf = ({ type, id, cwd, timestamp, message }: Fields): Moment[] =>
  type === "session_start"
    ? [{ session: { id: textOf(id), folder: textOf(cwd), isUntold: true } }]
    : [{ key: asText(id), at: timeIn(timestamp), told: toldBy(fieldsOf(message)) }]

export const droid: AgentOf<"droid"> = {
  name: "droid",
  title: "Factory Droid",
  tells: { blocks: "yes", tokens: "no" },
  hooks: droidHooks,
  install: droidInstall,
  transcripts: lineSource<PlainState>({
    agent: "droid",
    version: 1,
    discover: (env) => inHome(env, ".factory", "sessions"),
    endings: [".jsonl"],
    usualPath: /\.factory[/\\]sessions[/\\].+\.jsonl$/,
    // Its first record has no time.
    startOf: ({ type }) => (type === "session_start" ? 0 : undefined),
    reader: (log, saved) => new PlainReader(log, { momentsOf, stepOf }, saved),
  }),
}
