// Hooks and transcripts leave gaps: an approval, an early Esc, a killed process. A chat's host can be asked about those.
import type { SessionEvent } from "../events/event.ts"
import type { BlockCause, Outcome } from "../events/vocabulary.ts"
import { pendingIn } from "../queue/queue.ts"
import { hasStopped } from "../queue/queued.ts"
import type { PresentState } from "../reducers.ts"
import { HOUR_MS, MINUTE_MS, SECOND_MS } from "../time/units.ts"
import { isSameSession, type Owner } from "../turns/turn.ts"

/** A host changes its state a moment before or after its hooks run, and they tell more. */
const HOST_LAG_MS = SECOND_MS / 2
/** A turn whose tool runs in silence gets a sign of life this often, so that it does not lapse. */
const SIGN_EVERY_MS = 5 * MINUTE_MS
/** After so long, it more likely hangs. */
const MAX_KEPT_ALIVE_MS = 6 * HOUR_MS

/** What the program that runs a chat shows of it just now. */
export type HostState = { readonly since: number } & (
  | { readonly is: "gone" | "working" }
  /** At work or blocked: it does not tell which. */
  | { readonly is: "busy" }
  | { readonly is: "blocked"; readonly on: BlockCause }
  | { readonly is: "idle"; readonly outcome?: Outcome; readonly hasTasks?: boolean }
)

/** What the ledger holds of a chat that is still open. */
export type KnownChat = Owner & {
  readonly is: "working" | "blocked" | "between turns" | "waiting for tasks" | "done"
  readonly since: number
  /** The last sign of its open turn. */
  readonly signAt?: number
  readonly blockedOn?: BlockCause | undefined
  readonly hasSubagents?: boolean
  /** The end of its last turn. */
  readonly endedAt?: number | undefined
}

const ownerOf = ({ machine, agent, session, project }: Owner): Owner => ({ machine, agent, session, project })

/** The chats of one machine whose hosts are worth asking. */
export function knownChats(
  { turns, betweenTurns, sessions, queue }: PresentState,
  machine: string,
  now: number,
) {
  const endOf = (chat: Owner) =>
    sessions.ended.find((turn) => isSameSession(turn, chat))?.endedAt ?? undefined
  const all: KnownChat[] = [
    ...turns.open.map(({ opening, block, since, signAt, subagents }) => ({
      ...ownerOf(opening),
      is: block ? ("blocked" as const) : ("working" as const),
      since,
      signAt,
      blockedOn: block?.on,
      hasSubagents: subagents.length > 0,
    })),
    ...betweenTurns
      .filter(({ until }) => now < until)
      .map((chat) => ({
        ...ownerOf(chat),
        is: chat.isWaiting ? ("waiting for tasks" as const) : ("between turns" as const),
        since: chat.since,
        endedAt: endOf(chat),
      })),
    ...sessions.ended
      .filter(({ endedAt }) => now - (endedAt ?? 0) < HOUR_MS)
      .map((turn) => ({
        ...ownerOf(turn),
        is: "done" as const,
        since: turn.endedAt ?? turn.startedAt,
        endedAt: endOf(turn),
      })),
    ...pendingIn(queue, turns, now).map(({ cause, since, ...chat }) => ({
      ...ownerOf(chat),
      is: hasStopped({ cause }) ? ("done" as const) : ("blocked" as const),
      since,
      blockedOn: cause === "permission" || cause === "question" ? cause : undefined,
    })),
  ]
  return all.filter(
    (chat) => chat.machine === machine && all.find((each) => isSameSession(each, chat)) === chat,
  )
}

/** The event that brings the ledger into line with a chat's host, if they differ. */
export function correctionFor(chat: KnownChat, host: HostState, now: number): SessionEvent | undefined {
  const { agent, session, project } = chat
  const isNews = host.since > chat.since
  const about = { at: Math.max(host.since, chat.since + 1), agent, session, ...(project && { project }) }
  if (host.is === "gone") return { type: "session.ended", ...about }
  if (now - chat.since < HOST_LAG_MS || about.at > now) return undefined

  if (chat.is !== "working" && chat.is !== "blocked") {
    if (host.is !== "idle") return chat.is === "done" ? { type: "agent.busied", ...about } : undefined
    const isOver = chat.is === "between turns" || (chat.is === "waiting for tasks" && host.hasTasks === false)
    return isOver ? { type: "agent.idled", ...about, endsNoTurn: true } : undefined
  }
  // No hook tells of an answer, so there is none to wait for.
  if (host.is !== "working" && now - host.since < HOST_LAG_MS) return undefined
  switch (host.is) {
    case "blocked":
      return chat.is === "working" ? { type: "turn.blocked", ...about, on: host.on } : undefined
    case "working":
      if (chat.is === "working") {
        const isDue = now - (chat.signAt ?? now) >= SIGN_EVERY_MS && now - chat.since < MAX_KEPT_ALIVE_MS
        return isDue ? { type: "agent.seen", ...about, at: now } : undefined
      }
      if (isNews) return { type: "turn.resumed", ...about }
      // It never stopped for the permission, so a hook or a rule gave that. A host does not see every question.
      return chat.blockedOn === "permission" ? { type: "agent.busied", ...about } : undefined
    case "idle":
      if (!isNews || chat.hasSubagents) return undefined
      return host.outcome
        ? { type: "turn.ended", ...about, outcome: host.outcome }
        : { type: "agent.idled", ...about }
    case "busy":
      return undefined
  }
}
