import { endsOnQuestion } from "@lull/core/internal"
import { compactionStart, mayGoOn, notePrompt, sentBack, sessionEnd, sessionStart } from "../hook/common.ts"
import type { Hook, Hooks, Payload } from "../hook/hooks.ts"
import { argumentsOf } from "../live/processes.ts"
import { isQuestionTool, QUESTION_NAMES } from "../steps/questions.ts"
import { fieldsOf, textOf } from "../steps/step.ts"
import { geminiHostState } from "./host.ts"
import { stepOf } from "./tools.ts"

/** It gives all the replies of a turn, also those before a stop hook sent it back. */
const lastWords = ({ prompt_response: replies, stop_hook_active: wasSentBack }: Payload) =>
  wasSentBack === true ? textOf(replies)?.trim().split("\n").at(-1) : replies

/** `-p` among the leading options, and so not among the words of a prompt. */
const HEADLESS = /^(-(?!i |-prompt-interactive )\S+ ([^-\s]\S* )?)*(-p|--prompt)[= ]/

/** Nothing that it hands over or writes down tells a script's run from a chat in an editor. */
export const isHeadless = (words: readonly string[]) => HEADLESS.test(`${words.join(" ")} `)

const events: Record<string, Hook> = {
  BeforeAgent: {
    in: "each",
    read(call) {
      notePrompt(call)
      return [{ type: "turn.started", by: isHeadless(argumentsOf("gemini")) ? "machine" : undefined }]
    },
  },
  // It comes after an error too, which only the transcript tells.
  AfterAgent: {
    in: "each",
    read: (call) => [
      ...sentBack(call),
      {
        type: "turn.ended",
        outcome: "done",
        mayGoOn: mayGoOn(call.payload),
        asks: endsOnQuestion(lastWords(call.payload)) || undefined,
      },
    ],
  },
  Notification: {
    in: "timer",
    read({ payload: { notification_type: type, details } }) {
      const isQuestion = /ask_user|exit_plan_mode/.test(`${fieldsOf(details).type}`)
      return type === "ToolPermission"
        ? [{ type: "turn.blocked", on: isQuestion ? "question" : "permission" }]
        : []
    },
  },
  BeforeTool: {
    in: "timer",
    matcher: `mcp_.*_(${QUESTION_NAMES})$`,
    read: ({ payload }) =>
      isQuestionTool(textOf(payload.tool_name) ?? "") ? [{ type: "turn.blocked", on: "question" }] : [],
  },
  AfterTool: {
    in: "counts",
    read({ payload, stepped, keyedHash }) {
      const { session_id: session, timestamp, tool_name: tool, tool_input: input } = payload
      const hasFailed = Boolean(fieldsOf(payload.tool_response).error)
      const call = timestamp === undefined ? undefined : keyedHash(session, timestamp, tool, input)
      return stepped(call, hasFailed ? { action: "tool-failure" } : stepOf(textOf(tool) ?? "", () => input))
    },
  },
  // With the trigger "auto" it comes before every request, whether or not anything is then compressed.
  PreCompress: {
    in: "counts",
    read: (call) => (call.payload.trigger === "auto" ? [] : compactionStart.read(call)),
  },
  SessionStart: sessionStart,
  SessionEnd: sessionEnd,
}

export const geminiHooks: Hooks = {
  agent: "gemini",
  surface: "terminal",
  events,
  sessionOf: (payload) => payload.session_id,
  foldersOf: (payload) => [payload.cwd],
  reply: () => "{}",
  hostState: geminiHostState,
}
