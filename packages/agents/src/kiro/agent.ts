import { join } from "node:path"
import { type Outcome, SECOND_MS } from "@lull/core/internal"
import type { HistoryOf } from "../agent.ts"
import { lineSource } from "../history/line-source.ts"
import {
  type Fields,
  listOf,
  type Moment,
  PlainReader,
  type PlainState,
  timeIn,
} from "../history/plain-reader.ts"
import { rootsOf } from "../history/source.ts"
import { stepsNamed } from "../steps/named.ts"
import { asNumber, asText, fieldsOf, textOf } from "../steps/step.ts"

const NANOS_PER_MS = 1e6

function outcomeOf({ end_reason: reason, result }: Fields): Outcome {
  if (/cancel|reject|interrupt/i.test(asText(reason))) return "interrupted"
  return reason === "Error" || "Err" in fieldsOf(result) ? "failed" : "done"
}

function turnMoments(turn: Fields): Moment[] {
  const { secs, nanos = 0 } = fieldsOf(turn.turn_duration)
  const to = timeIn(turn.end_timestamp)
  const from = to && timeIn(to - asNumber(secs) * SECOND_MS - asNumber(nanos) / NANOS_PER_MS)
  const key = `kiro:${Array.isArray(turn.message_ids) ? asText(turn.message_ids[0]) : ""}`
  if (!from) return []
  return [
    { key, at: from, told: [{ is: "prompt", steers: false }] },
    { key, at: to, told: [{ is: "end", outcome: outcomeOf(turn) }] },
  ]
}

/** The lines beside this document hold the steps, but with no times, so only the turns are read. */
const momentsOf = ({ session_id: id, cwd, session_state: state }: Fields): Moment[] => [
  { session: { id: textOf(id), folder: textOf(cwd), isUntold: true } },
  ...listOf(fieldsOf(fieldsOf(state).conversation_metadata).user_turn_metadatas).flatMap(turnMoments),
]

export const kiro: HistoryOf<"kiro"> = {
  name: "kiro",
  title: "Kiro CLI",
  tells: { blocks: "no", tokens: "no" },
  transcripts: lineSource<PlainState>({
    agent: "kiro",
    version: 1,
    discover: (env) => rootsOf(env, "KIRO_HOME", ".kiro").map((root) => join(root, "sessions", "cli")),
    endings: [".json"],
    usualPath: /sessions[/\\]cli[/\\][^/\\]+\.json$/,
    startOf: ({ session_state: state, cwd }) => (state && cwd ? 0 : undefined),
    reader: (log, saved) => new PlainReader(log, { momentsOf, stepOf: stepsNamed({}) }, saved),
  }),
}
