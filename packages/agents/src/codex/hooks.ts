import type { Outcome } from "@lull/core/internal"
import {
  blockStop,
  compaction,
  endIdOf,
  sessionEnd,
  sessionStart,
  subagentOf,
  subagentStart,
  subagentStop,
} from "../hook/common.ts"
import { type Hook, type Hooks, idFrom } from "../hook/hooks.ts"
import { turnStartId } from "../steps/ids.ts"
import { knownMode } from "../steps/modes.ts"
import { fieldsOf, textOf } from "../steps/step.ts"
import { isHeadlessRollout } from "./source.ts"
import { stepOf } from "./tools.ts"

const ending = (outcome: Outcome): Hook => ({
  in: "each",
  read: ({ payload }) =>
    subagentOf(payload) ? [] : [{ type: "turn.ended", outcome, id: endIdOf(payload, payload.turn_id) }],
})

const events: Record<string, Hook> = {
  UserPromptSubmit: {
    in: "each",
    read({ payload }) {
      if (subagentOf(payload)) return []
      const by = isHeadlessRollout(payload.transcript_path) ? "machine" : undefined
      const mode = knownMode(payload.permission_mode)
      return [{ type: "turn.started", by, mode, id: idFrom(turnStartId, payload.turn_id) }]
    },
  },
  Stop: ending("done"),
  Interrupt: ending("interrupted"),
  PermissionRequest: {
    in: "timer",
    read: ({ payload }) => [{ type: "turn.blocked", on: "permission", subagent: subagentOf(payload) }],
  },
  PostToolUse: {
    in: "counts",
    read({ payload, stepped }) {
      // Hooks call every kind of shell "Bash", and hand over a patch as its command.
      const tool = payload.tool_name === "Bash" ? "shell" : (textOf(payload.tool_name) ?? "")
      const step = stepOf(tool, () => fieldsOf(payload.tool_input).command ?? payload.tool_input)
      return stepped(textOf(payload.tool_use_id), step, { subagent: subagentOf(payload) })
    },
  },
  SubagentStart: subagentStart,
  SubagentStop: subagentStop,
  PreCompact: compaction,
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
  continuing: { reply: blockStop, limit: () => Infinity },
}
