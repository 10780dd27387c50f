import { SECOND_MS } from "@lull/core/internal"
import type { AskHost } from "../hook/hooks.ts"
import { approval } from "../live/approvals.ts"
import { childStarts } from "../live/processes.ts"

/** All hooks of one event start within this. */
const TOGETHER_MS = SECOND_MS
const TITLES = { asks: /^✋/, works: /^[✦⏲]/ }

/** Gemini CLI keeps no state on disk, so there is only its process and its title to go by. */
export const geminiHostState: AskHost = (chat, asked) => {
  const { is, since, endedAt = -Infinity } = chat
  if (is === "blocked") return approval(chat, asked, TITLES)
  if (is === "working" || since - endedAt > TOGETHER_MS || !asked.process?.isNamed) return undefined
  // Until the other stop hooks have answered, any of them may send it back to work.
  const isInHooks = childStarts(asked.process).some((at) => Math.abs(at - endedAt) < TOGETHER_MS)
  return isInHooks ? { is: "busy", since: endedAt } : { is: "idle", since: asked.now }
}
