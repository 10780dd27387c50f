import { join, resolve } from "node:path"
import { DAY_MS, type HostState, SECOND_MS, utcDate } from "@lull/core/internal"
import { type Env, entriesOf, userFolder } from "@lull/ledger/internal/append"
import { type AskHost, amountOf } from "../hook/hooks.ts"
import { approval } from "../live/approvals.ts"
import { lastRecord, latestRecord, timeOf } from "../live/last-records.ts"
import { lockHolder } from "../live/processes.ts"
import { fieldsOf, textOf } from "../steps/step.ts"
import { madeAt } from "./copies.ts"
import { isFailure } from "./tools.ts"

export const codexFolder = (env: Env) => resolve(env.CODEX_HOME || join(userFolder(env), ".codex"))

const EDGE = /"type":"(task_started|task_complete|turn_aborted)"/
const TITLES = { asks: /Action Required/, works: /^[\u2800-\u28ff]/ }

/** A rollout stays in the folder of the local day on which its id was made. */
function rolloutOf(session: string, env: Env): string | undefined {
  const at = madeAt(session)
  if (!(at > DAY_MS)) return undefined
  return [at, at - DAY_MS, at + DAY_MS]
    .map((day) => join(codexFolder(env), "sessions", utcDate(day).replaceAll("-", "/")))
    .flatMap((folder) =>
      entriesOf(folder).flatMap((name) => (name.includes(session) ? join(folder, name) : [])),
    )
    .at(-1)
}

function stateIn(record: Record<string, unknown>): HostState {
  const [{ type, error }, since] = [fieldsOf(record.payload), timeOf(record)]
  if (type === "task_started") return { is: "busy", since }
  return { is: "idle", since, outcome: type === "turn_aborted" ? "interrupted" : error ? "failed" : "done" }
}

export const codexHostState: AskHost = (chat, asked) => {
  const edge = lastRecord(rolloutOf(chat.session, asked.env), EDGE)
  const state = edge && stateIn(edge)
  return state?.is === "idle" && state.since > chat.since ? state : (approval(chat, asked, TITLES) ?? state)
}

/** Codex holds a lock for each chat that it has open. */
export const codexProcessOf = (session: string, env: Env) =>
  lockHolder(join(codexFolder(env), "thread-writer-locks", `${session}.lock`))

/** What Codex has just written down of a tool call. Its hook tells neither a failure nor how long it took. */
export function finishedCall(rollout: unknown, call: string | undefined) {
  const pattern = call && /^[\w-]+$/.test(call) && new RegExp(`"item_completed".{0,400}"id":"${call}"`)
  const { type, status, duration } = fieldsOf(
    fieldsOf(pattern && latestRecord(rollout, pattern)?.payload).item,
  )
  const { secs, nanos } = fieldsOf(duration)
  return {
    hasFailed: isFailure(status),
    // Only for such a tool is it known to leave out the wait for your permission.
    tookMs: type === "McpToolCall" ? amountOf(Number(secs) * SECOND_MS + Number(nanos) / 1e6) : undefined,
  }
}

export const codexChatName = (session: string, env: Env) =>
  /^[\w-]+$/.test(session)
    ? textOf(
        lastRecord(join(codexFolder(env), "session_index.jsonl"), new RegExp(`"id":"${session}"`))
          ?.thread_name,
      )
    : undefined

/** Codex tells its hooks of a permission also where a model will decide on it. */
export function isReviewedByModel(rollout: unknown): boolean {
  const { approvals_reviewer: reviewer } = fieldsOf(lastRecord(rollout, /"type":"turn_context"/)?.payload)
  return typeof reviewer === "string" && reviewer !== "user"
}
