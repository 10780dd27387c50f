import { type Continues, sendsInADay } from "../continue/continues.ts"
import type { LullEvent } from "../events/event.ts"
import { sessionMark } from "./erasures.ts"

/** What must be stored before these sessions lose events, so that no cap is lifted and no Esc forgotten. */
export function withdrawal(state: Continues, sessions: ReadonlySet<string>, at: number): LullEvent[] {
  const sends = sendsInADay(state, at)
  const isTouched = state.chats.some((chat) => sessions.has(sessionMark(chat)))
  if (!isTouched && (sends.length === 0 || sessions.size === 0)) return []
  return [{ type: "continue.withdrawn", at, sends: sends.length, lastSentAt: sends.at(-1) ?? 0 }]
}
