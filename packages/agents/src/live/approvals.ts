// No hook tells of an approval, so it is read from what follows one.
import { DAY_MS, type HostState, type KnownChat, SECOND_MS } from "@lull/core/internal"
import type { Asked } from "../hook/hooks.ts"
import { paneTitle } from "../panes/tmux.ts"
import { childStarts } from "./processes.ts"

/** Other hooks start with the request itself, and nobody answers sooner. */
const ANSWER_MS = SECOND_MS / 2
/** A helper that the agent starts for itself is gone sooner. */
const RUNNING_MS = 300
/** To ask tmux starts a process, and a chat can wait for hours. */
const TITLE_EVERY_MS = 2 * SECOND_MS

/** A command runs as a child of the agent. */
function byCommand(chat: KnownChat, { process, isShared, now }: Asked): HostState | undefined {
  // A subagent's commands look the same.
  if (chat.hasSubagents || !process?.isNamed) return undefined
  const starts = childStarts(process, isShared ? chat.session : undefined)
  const since = Math.min(...starts.filter((at) => at > chat.since + ANSWER_MS && at <= now - RUNNING_MS))
  return since < Infinity ? { is: "working", since } : undefined
}

/** How an agent's title for its terminal shows that it asks, and that it works. */
export type Titles = { readonly asks: RegExp; readonly works: RegExp }

/** What a chat's title has shown of the block that began at `since`. */
type Look = {
  readonly since: number
  readonly nextAt: number
  readonly hasAsked: boolean
  readonly worksSince?: number | undefined
}

const looks = new Map<string, Look>()

/** A title lags, so it must first have shown this very block. It may show work for a moment between two requests. */
function byTitle(
  { session, since }: KnownChat,
  { pane, env, now }: Asked,
  titles: Titles,
): HostState | undefined {
  const known = looks.get(session)
  const last: Look = known?.since === since ? known : { since, nextAt: since + ANSWER_MS, hasAsked: false }
  if (!pane || now < last.nextAt) return undefined
  const title = paneTitle(pane, env) ?? ""
  const asks = titles.asks.test(title)
  const works = last.hasAsked && !asks && titles.works.test(title)
  const worksSince = works ? (last.worksSince ?? now) : undefined
  const nextAt = now + (works ? ANSWER_MS : TITLE_EVERY_MS)
  for (const [key, look] of looks) if (now - look.nextAt > DAY_MS) looks.delete(key)
  looks.set(session, { since, nextAt, hasAsked: asks || last.hasAsked, worksSince })
  return worksSince !== undefined && worksSince < now ? { is: "working", since: worksSince } : undefined
}

export function approval(chat: KnownChat, asked: Asked, titles: Titles): HostState | undefined {
  if (chat.blockedOn !== "permission") return undefined
  return byCommand(chat, asked) ?? byTitle(chat, asked, titles)
}
