import { type Input, isDirectSign, isSessionEvent, type SessionEvent } from "../events/event.ts"
import { NONE, type Reducer } from "../reducer.ts"
import { HOUR_MS, SECOND_MS } from "../time/units.ts"
import { isSameSession, type Owner } from "../turns/turn.ts"
import type { Turns } from "../turns/turns.ts"

const MAX_REMEMBERED = 32
/** The end of a last subagent usually wakes its parent, which then has not finished after all. */
const WAKING_MS = 5 * SECOND_MS

type Chat = Pick<Owner, "agent" | "session">

/** An agent needs you or has finished, and you may not know. */
export type Call = Chat & {
  readonly at: number
  readonly cause: "permission" | "question" | "done" | "failed"
  readonly project: string | null
  readonly folder: string | null
}

export type Calls = {
  readonly unheard: readonly Call[]
  /** Chats that you have prompted. The end of any other, such as a headless run, is no news to you. */
  readonly yours: readonly Chat[]
}

const without = (state: Calls, isHeard: (call: Call) => boolean): Calls =>
  state.unheard.some(isHeard) ? { ...state, unheard: state.unheard.filter((call) => !isHeard(call)) } : state

function callOf(state: Calls, event: SessionEvent, turns: Turns): Call | undefined {
  const { at, agent, session } = event
  if (event.type === "turn.blocked") {
    const turn = turns.open.find(({ opening }) => isSameSession(opening, event))
    if (!turn || turn.since !== at || event.estimated) return undefined
    return { at, agent, session, cause: event.on, project: turn.opening.project, folder: turn.opening.folder }
  }
  const turn = turns.settled.find((each) => each.endedAt === at && isSameSession(each, event))
  if (!turn || (turn.outcome !== "done" && turn.outcome !== "failed")) return undefined
  if (!state.yours.some((chat) => isSameSession(chat, event))) return undefined
  const { outcome: cause, project, folder } = turn
  return { at: event.type === "subagent.ended" ? at + WAKING_MS : at, agent, session, cause, project, folder }
}

function onSession(state: Calls, event: SessionEvent, turns: Turns): Calls {
  const isOwn = (chat: Chat) => isSameSession(chat, event)
  if (event.type === "turn.started" && event.by !== "machine" && !state.yours.some(isOwn)) {
    const yours = [{ agent: event.agent, session: event.session }, ...state.yours].slice(0, MAX_REMEMBERED)
    return onSession({ ...state, yours }, event, turns)
  }
  const mayCall =
    event.type === "turn.blocked" || event.type === "turn.ended" || event.type === "subagent.ended"
  const call = mayCall ? callOf(state, event, turns) : undefined
  if (call)
    return {
      ...state,
      unheard: [call, ...state.unheard.filter((each) => !isOwn(each))].slice(0, MAX_REMEMBERED),
    }
  if (state.unheard.length === 0) return state
  const worksAgain = turns.open.some(({ opening, block }) => !block && isOwn(opening))
  const answeredAt = turns.answer?.at ?? 0
  return without(
    state,
    (each) =>
      each.at < answeredAt ||
      event.at - each.at > HOUR_MS ||
      (isOwn(each) && (worksAgain || event.type === "session.ended")),
  )
}

function evolve(state: Calls, event: Input, { turns }: { readonly turns: Turns }): Calls {
  if (isSessionEvent(event)) return onSession(state, event, turns)
  if (state.unheard.length === 0) return state
  // One notice speaks for all that were waiting to be told.
  if (event.type === "notice.shown" && event.notice === "call-back")
    return without(state, ({ at }) => at <= event.at)
  return isDirectSign(event) ? without(state, ({ at }) => at < event.at) : state
}

export const calls = (): Reducer<Calls, readonly Call[], { readonly turns: Turns }> => ({
  initial: { unheard: NONE, yours: NONE },
  ignores: ["agent.acted"],
  evolve,
  view: ({ unheard }) => unheard,
})
