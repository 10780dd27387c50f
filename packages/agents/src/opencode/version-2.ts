// Version 2 keeps a message and its parts in one row of `session_message`. This gives them the shape of version 1.
import { SECOND_MS } from "@lull/core/internal"
import { listOf } from "../history/plain-reader.ts"
import { fieldsOf } from "../steps/step.ts"
import { type Fields, isFromRun, type Message, messageFrom, timeOf } from "./store.ts"

export type Row = {
  readonly id: string
  readonly type: unknown
  readonly changedAt: unknown
  readonly data: Fields
}

/** What you type during a turn is written down as soon as the step that runs is over. */
const STEERS_WITHIN_MS = 2 * SECOND_MS

const errorNamed = (isYours: boolean) => ({ name: isYours ? "MessageAbortedError" : "Error" })

function partsOf({ id, type, data }: Row): Fields[] {
  if (type !== "assistant") return [{ type: "text", metadata: data.metadata, synthetic: type !== "user" }]
  return listOf(data.content).map((part, index) => {
    const { created, ran = created, completed } = fieldsOf(part.time)
    const time = { start: ran, end: completed }
    return part.type === "tool"
      ? { type: "tool", tool: part.name, callID: part.id, state: { ...fieldsOf(part.state), time } }
      : { type: part.type, id: `${id}:${index}`, time }
  })
}

/** An `idle` row follows a turn, and tells how it ended even if that was between two steps. */
function endedBy(last: Message, { data, changedAt }: Row): Message {
  const at = timeOf(fieldsOf(data.time).created)
  const error = data.outcome === "succeeded" ? undefined : errorNamed(data.outcome === "interrupted").name
  const end = {
    completedAt: last.completedAt ?? at,
    changedAt: Math.max(last.changedAt, timeOf(changedAt) ?? 0),
  }
  return { ...last, ...end, finish: "stop", error: last.error ?? error }
}

/** A session's messages, and the parts of each. A broken row is undefined. */
export function messagesIn(rows: readonly Row[]) {
  const [messages, parts] = [[] as (Message | undefined)[], new Map<string, Fields[]>()]
  let isBusy = false
  let modelID: unknown
  for (const row of rows) {
    const { id, type, data, changedAt } = row
    const last = messages.at(-1)
    modelID = fieldsOf(data.model).id ?? modelID
    if (type === "idle" && last && !last.isPrompt) messages[messages.length - 1] = endedBy(last, row)
    else if (type === "assistant") {
      const error = data.error && errorNamed(fieldsOf(data.error).type === "aborted")
      messages.push(messageFrom(id, { ...data, modelID, error }, changedAt))
    } else if (type === "user" || type === "synthetic" || type === "compaction") {
      const prompt = messageFrom(id, { role: "user", time: data.time }, changedAt)
      const steers = isBusy && (prompt?.createdAt ?? 0) - (last?.completedAt ?? 0) < STEERS_WITHIN_MS
      messages.push(prompt && { ...prompt, steers, ...(type === "user" && { isFromRun: isFromRun(data) }) })
      const time = { ...fieldsOf(data.time), completed: data.status === "running" ? undefined : changedAt }
      if (type === "compaction")
        messages.push(
          messageFrom(`${id}:summary`, { tokens: data.tokens, modelID, time, summary: true }, changedAt),
        )
    }
    if (type === "idle" || type === "assistant") isBusy = type === "assistant"
    parts.set(id, partsOf(row))
  }
  return { messages, parts }
}
