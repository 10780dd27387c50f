import { claudeHooks } from "../claude/hooks.ts"
import { codexHooks } from "../codex/hooks.ts"
import { copilotHooks, isFromCopilot } from "../copilot/hooks.ts"
import { asCursorEvent, cursorHooks, isFromCursor } from "../cursor/hooks.ts"
import { geminiHooks } from "../gemini/hooks.ts"
import type { Hooks, Payload } from "./hooks.ts"

/** Apart from `AGENTS`, so that a hook loads none of the code for transcripts and installs. */
export const HOOKS: readonly Hooks[] = [claudeHooks, codexHooks, geminiHooks, cursorHooks, copilotHooks]

/** Who is really calling, which for Claude Code's hooks need not be Claude Code. */
export function callerOf(agent: string, event: string, payload: Payload) {
  const named = HOOKS.find((hooks) => hooks.agent === agent.toLowerCase())
  if (named === claudeHooks && isFromCursor(payload))
    return { hooks: cursorHooks, event: asCursorEvent(event) }
  return { hooks: named === claudeHooks && isFromCopilot(payload) ? copilotHooks : named, event }
}
