import type { Outcome } from "@lull/core/internal"
import {
  asks,
  blockStop,
  compactionEnd,
  compactionStart,
  mayGoOn,
  sessionEnd,
  sessionStart,
  subagentOf,
  subagentStart,
  subagentStop,
  wentOn,
} from "../hook/common.ts"
import { type Hook, type Hooks, idFrom, type Payload, type Sighting } from "../hook/hooks.ts"
import { turnEndId, turnStartId } from "../steps/ids.ts"
import { knownMode } from "../steps/modes.ts"
import { isQuestionTool, MCP_QUESTIONS } from "../steps/questions.ts"
import { fieldsOf, textOf } from "../steps/step.ts"
import { codexChatName, codexHostState, codexProcessOf, finishedCall, isReviewedByModel } from "./host.ts"
import { isHeadlessRollout } from "./source.ts"
import { stepOf } from "./tools.ts"

const turnOf = (payload: Payload) => idFrom(turnStartId, payload.turn_id)
const asksYou = (payload: Payload) => isQuestionTool(textOf(payload.tool_name) ?? "")

const ending = (outcome: Outcome): Hook => ({
  in: "each",
  read({ payload }) {
    if (subagentOf(payload)) return []
    // A turn that a stop hook continued ends again under the same id, and that end is no repeat.
    const id = payload.stop_hook_active === true ? undefined : idFrom(turnEndId, payload.turn_id)
    const isDone = outcome === "done"
    return [
      ...wentOn(payload),
      {
        type: "turn.ended",
        outcome,
        mayGoOn: isDone ? mayGoOn(payload) : undefined,
        asks: asks(payload),
        id: isDone ? id : id && turnEndId(id),
      },
    ]
  },
})

const blocked = (payload: Payload, on: "permission" | "question"): Sighting[] => [
  { type: "turn.blocked", on, subagent: subagentOf(payload), turn: turnOf(payload) },
]

const events: Record<string, Hook> = {
  UserPromptSubmit: {
    in: "each",
    read({ payload, keyedHash }) {
      if (subagentOf(payload)) return []
      const by = isHeadlessRollout(payload.transcript_path) ? "machine" : undefined
      const mode = knownMode(payload.permission_mode)
      // What is typed during a turn comes under that turn's id.
      const turn = turnOf(payload)
      return [{ type: "turn.started", by, mode, turn, id: turn && keyedHash(turn, payload.prompt) }]
    },
  },
  Stop: ending("done"),
  Interrupt: ending("interrupted"),
  PermissionRequest: {
    in: "timer",
    read: ({ payload }) => (isReviewedByModel(payload.transcript_path) ? [] : blocked(payload, "permission")),
  },
  PreToolUse: {
    in: "timer",
    matcher: `request_user_input$|${MCP_QUESTIONS}`,
    read: ({ payload }) => (asksYou(payload) ? blocked(payload, "question") : []),
  },
  PostToolUse: {
    in: "counts",
    read({ payload, stepped }) {
      // Hooks call every kind of shell "Bash", and hand over a patch as its command.
      const tool = payload.tool_name === "Bash" ? "shell" : (textOf(payload.tool_name) ?? "")
      const step = stepOf(tool, () => fieldsOf(payload.tool_input).command ?? payload.tool_input)
      const call = textOf(payload.tool_use_id)
      const { hasFailed, tookMs } = finishedCall(payload.transcript_path, call)
      const acted = stepped(call, hasFailed ? { action: "tool-failure" } : step, {
        tookMs,
        subagent: subagentOf(payload),
        turn: turnOf(payload),
      })
      return asksYou(payload) ? [{ type: "turn.resumed" }, ...acted] : acted
    },
  },
  SubagentStart: subagentStart,
  SubagentStop: subagentStop,
  PreCompact: compactionStart,
  PostCompact: compactionEnd,
  SessionStart: sessionStart,
  SessionEnd: sessionEnd,
}

export const codexHooks: Hooks = {
  agent: "codex",
  surface: "terminal",
  events,
  sessionOf: (payload) => payload.session_id,
  foldersOf: (payload) => [payload.cwd],
  reply: () => "",
  hostState: codexHostState,
  processOf: codexProcessOf,
  nameOf: codexChatName,
  continuing: { reply: blockStop, limit: () => Infinity },
}
