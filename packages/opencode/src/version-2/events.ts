// The events of OpenCode 2, in the words of version 1, which the rest of the plugin follows.
import { fieldsOf, isFromRun, textOf } from "@lull/agents/internal/opencode"

type Fields = Record<string, unknown>

export type Listener = {
  prompted(session: string, message: unknown, parts: unknown, now: number, isFromRun: boolean): void
  heard(event: unknown, now: number): void
}

const ABORTED = { name: "MessageAbortedError" }

/** Gives the function that takes each event. Those of other folders are passed over. */
export function translator(directory: string, { prompted, heard }: Listener) {
  /** The tool calls that run. Their end tells neither the tool nor its input. */
  const calls = new Map<unknown, Fields>()
  /** The prompts that OpenCode has not yet taken up. */
  const inbox = new Set<unknown>()
  const isBusy = new Set<string>()

  return (event: unknown, now: number) => {
    const { type, data: given, location } = fieldsOf(event)
    const data = fieldsOf(given)
    const form = fieldsOf(data.form)
    const sessionID = textOf(data.sessionID ?? form.sessionID)
    if (sessionID === undefined || (fieldsOf(location).directory ?? directory) !== directory) return
    const tell = (told: string, fields: Fields) =>
      heard({ type: told, properties: { sessionID, ...fields } }, now)
    const status = (is: "busy" | "idle") => tell("session.status", { status: { type: is } })
    const finished = (part: Fields) => tell("message.part.updated", { part })
    const time = { created: now, end: now }

    switch (type) {
      case "session.created":
        return tell(type, { info: { parentID: data.parentID } })
      case "session.deleted":
        return tell(type, {})
      case "session.inbox.enqueued": {
        const item = fieldsOf(data.item)
        const payload = fieldsOf(item.payload)
        if (item.type !== "user" && item.type !== "synthetic") return
        inbox.add(data.inboxID)
        const part = { metadata: payload.metadata, synthetic: item.type === "synthetic" }
        return prompted(
          sessionID,
          { id: data.inboxID },
          [part],
          now,
          item.type === "user" && isFromRun(payload),
        )
      }
      case "session.inbox.cancelled":
        return void inbox.delete(data.inboxID)
      case "session.inbox.delivered":
        return inbox.delete(data.inboxID) && isBusy.has(sessionID) ? status("busy") : undefined
      case "session.execution.started":
        isBusy.add(sessionID)
        return status("busy")
      case "session.execution.succeeded":
      case "session.execution.failed":
      case "session.execution.interrupted":
        isBusy.delete(sessionID)
        if (type.endsWith("succeeded"))
          tell("message.updated", { info: { role: "assistant", finish: "stop", time } })
        else tell("session.error", { error: type.endsWith("failed") ? {} : ABORTED })
        return status("idle")
      case "session.compaction.ended":
        return tell("message.updated", {
          info: { role: "assistant", summary: true, time: { created: now, completed: now } },
        })
      case "session.text.ended":
      case "session.reasoning.ended": {
        const [, kind] = type.split(".")
        return finished({
          type: kind,
          id: `${data.assistantMessageID}:${kind}:${data.ordinal}`,
          text: data.text,
          time,
        })
      }
      case "session.tool.input.started":
        return void calls.set(data.id, { tool: data.name })
      case "session.tool.called":
        return void calls.set(data.id, { ...calls.get(data.id), input: data.input, start: now })
      case "session.tool.success":
      case "session.tool.failed": {
        const { tool, input, start } = calls.get(data.id) ?? {}
        calls.delete(data.id)
        const state = {
          status: type.endsWith("success") ? "completed" : "error",
          input,
          time: { start, end: now },
        }
        return finished({ type: "tool", id: data.id, tool, state })
      }
      case "permission.asked":
        return tell(type, { id: data.id, tool: { callID: fieldsOf(data.source).id } })
      case "permission.replied":
        return tell(type, { requestID: data.requestID })
      case "form.created":
        return tell("question.asked", {
          id: form.id,
          tool: { callID: fieldsOf(fieldsOf(form.metadata).tool).id },
        })
      case "form.replied":
      case "form.cancelled":
        return tell("question.replied", { requestID: data.id })
      default:
        if (/\.(delta|progress)$/.test(String(type))) tell("message.part.delta", {})
    }
  }
}
