import { isAbsolute } from "node:path"
import { parseJson } from "@lull/core/internal"
import type { HistoryOf } from "../agent.ts"
import { lineSource } from "../history/line-source.ts"
import {
  type Fields,
  listOf,
  type Moment,
  PlainReader,
  type PlainState,
  type Telling,
  timeIn,
} from "../history/plain-reader.ts"
import { inHome } from "../history/source.ts"
import { stepsNamed } from "../steps/named.ts"
import { asText, fieldsOf, textOf } from "../steps/step.ts"

const PATH = /([^/\\]+)[/\\]\.system_generated[/\\]logs[/\\]transcript\.jsonl$/

/** A step does not name the call that it answers, so each counts by its own type. */
const stepOf = stepsNamed({
  shell: ["RUN_COMMAND"],
  read: ["VIEW_FILE", "LIST_DIRECTORY", "GREP_SEARCH", "FIND"],
  edit: ["CODE_ACTION"],
})

/** A chat names no folder, but its tools do. Their arguments may be JSON within the JSON. */
function folderOf({ args }: Fields): Telling[number] {
  const { Cwd, DirectoryPath } = fieldsOf(args)
  const given = textOf(Cwd ?? DirectoryPath) ?? ""
  const folder = textOf(parseJson(given)) ?? given
  return isAbsolute(folder) && { is: "folder", folder }
}

function toldBy({ source, type, status, content, thinking, tool_calls: calls }: Fields): Telling {
  if (type === "USER_INPUT") return [{ is: "prompt", by: source === "USER_EXPLICIT" ? "human" : "machine" }]
  if (type === "ERROR_MESSAGE") return [{ is: "work" }, { is: "end", outcome: "failed" }]
  if (source !== "MODEL") return []
  if (type !== "PLANNER_RESPONSE")
    return [
      { is: "call", call: "", tool: asText(type) },
      { is: "result", call: "", hasFailed: status === "ERROR" },
    ]
  return [
    ...listOf(calls).map(folderOf),
    { is: "work" },
    thinking !== undefined && { is: "thought" },
    content !== undefined && { is: "response" },
    listOf(calls).length === 0 && { is: "end", outcome: "done" },
  ]
}

function momentsIn(path: string) {
  const [, id] = PATH.exec(path) ?? []
  return (record: Fields): Moment[] => [
    {
      session: { id, isToCome: true },
      key: `${id}:${asText(record.step_index)}`,
      at: timeIn(record.created_at),
      told: toldBy(record),
    },
  ]
}

export const antigravity: HistoryOf<"antigravity"> = {
  name: "antigravity",
  title: "Antigravity",
  tells: { blocks: "no", tokens: "no" },
  transcripts: lineSource<PlainState>({
    agent: "antigravity",
    version: 2,
    discover: (env) =>
      ["antigravity", "antigravity-cli"].flatMap((app) => inHome(env, ".gemini", app, "brain")),
    endings: ["transcript.jsonl"],
    owns: ({ path }) => PATH.test(path),
    reader: (log, saved, path) => new PlainReader(log, { momentsOf: momentsIn(path), stepOf }, saved),
  }),
}
