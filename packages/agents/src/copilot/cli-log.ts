// Copilot CLI's log of a chat. Its `assistant.turn_start` and `assistant.turn_end` frame one call of the model, and no turn.

import { countOf } from "../history/meter.ts"
import {
  type Fields,
  type Format,
  listOf,
  type Moment,
  type Telling,
  type Told,
  timeIn,
} from "../history/plain-reader.ts"
import { asText, fieldsOf, textOf } from "../steps/step.ts"
import { stepOf } from "./tools.ts"

function prompt({ source, isAutopilotContinuation, delivery }: Fields): Telling {
  if (isAutopilotContinuation === true) return [{ is: "work" }]
  if (/^(agent|skill)-/.test(textOf(source) ?? "")) return []
  const by = source === "system" ? "machine" : "human"
  return [{ is: "prompt", by, ...(delivery !== undefined && { steers: delivery === "steering" }) }]
}

/** Only a chat's close tells what its models read. After a resume, the next close tells the whole again. */
const tokensOf = ({ modelMetrics }: Fields): Telling =>
  Object.entries(fieldsOf(modelMetrics)).map(([model, metrics]) => {
    const { inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens } = fieldsOf(fieldsOf(metrics).usage)
    const fresh = countOf(inputTokens) - countOf(cacheReadTokens) - countOf(cacheWriteTokens)
    return {
      is: "tokens",
      call: model,
      model,
      isSum: true,
      inputTokens: fresh,
      outputTokens,
      cacheReadTokens,
      cacheWriteTokens,
    }
  })

/** Each reply tells what it wrote, which is all that is known of a chat that is open or was killed. */
const outputOf = ({ model, outputTokens }: Fields): Told | false =>
  typeof model === "string" && { is: "tokens", call: model, model, isSum: true, isMore: true, outputTokens }

function toldBy(type: unknown, data: Fields): Telling {
  const [call, request] = [asText(data.toolCallId), asText(data.requestId)]
  switch (type) {
    case "user.message":
      return prompt(data)
    case "assistant.message":
      return [
        { is: data.content ? "response" : "work" },
        outputOf(data),
        listOf(data.toolRequests).length === 0 && { is: "end", outcome: "done" },
      ]
    case "tool.execution_start":
      return [{ is: "call", call, tool: asText(data.toolName), input: data.arguments }]
    case "tool.execution_complete":
      return [{ is: "result", call, hasFailed: data.success === false }]
    case "permission.requested":
      return [{ is: "asking", request }]
    case "permission.completed":
      return [{ is: "answer", request }]
    case "session.task_complete":
      return [{ is: "end", outcome: "done" }]
    case "session.shutdown":
      return tokensOf(data)
    case "abort":
      return [{ is: "end", outcome: "interrupted" }]
    case "session.error":
      return [{ is: "end", outcome: "failed" }]
    case "session.context_changed":
      return [typeof data.cwd === "string" && { is: "folder", folder: data.cwd }]
    default:
      return []
  }
}

function momentsOf({ type, id, timestamp, agentId, data: given }: Fields): Moment[] {
  const data = fieldsOf(given)
  const { cwd, branch, headCommit } = fieldsOf(data.context)
  if (type === "session.start")
    return [
      {
        session: {
          id: textOf(data.sessionId),
          folder: textOf(cwd),
          branch: textOf(branch),
          commit: textOf(headCommit),
        },
      },
    ]
  const stamp = { key: asText(id), at: timeIn(timestamp) }
  const subagent = textOf(agentId ?? data.parentToolCallId)
  if (/^subagent\.(started|completed|failed)$/.test(asText(type)))
    return [
      {
        ...stamp,
        told: [
          {
            is: "subagent",
            subagent: subagent ?? asText(data.toolCallId),
            isOver: type !== "subagent.started",
          },
        ],
      },
    ]
  return [{ ...stamp, subagent, told: toldBy(type, data) }]
}

export const CLI_LOG: Format = { momentsOf, stepOf, tellsWaits: true }
