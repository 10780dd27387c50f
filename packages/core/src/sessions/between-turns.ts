// A chat can be at work with no turn open. That is shown and holds back its call, but it is not counted as work.
import { type EventOf, goesDark, type Input, isSessionEvent, type SessionEvent } from "../events/event.ts"
import { NONE, type Reducer } from "../reducer.ts"
import { MINUTE_MS } from "../time/units.ts"
import { MAX_CHATS } from "../turns/going-on.ts"
import { isSameSession, type Owner } from "../turns/turn.ts"
import { openTurnOf, type Turns } from "../turns/turns.ts"

/** As long as an agent itself waits for a command. A task that runs longer may never end. */
const PATIENCE_MS = 10 * MINUTE_MS

export type Between = Owner & {
  /** At work from `since` to `until`, which an event can bring forward. */
  readonly since: number
  readonly until: number
  /** It only waits for tasks that it left running. */
  readonly isWaiting: boolean
  /** The tasks that its last turn left running, and those of them that nobody waits for any more. */
  readonly tasks: readonly string[]
  readonly oldTasks: readonly string[]
}

export type BetweenTurns = readonly Between[]

export const betweenOf = (state: BetweenTurns, chat: Pick<Owner, "agent" | "session">) =>
  state.find((each) => isSameSession(each, chat))

const newBetween = ({ agent, session, project, machine }: SessionEvent): Between => ({
  machine: machine ?? null,
  agent,
  session,
  project: project ?? null,
  since: 0,
  until: 0,
  isWaiting: false,
  tasks: NONE,
  oldTasks: NONE,
})

const atWork = (at: number, isWaiting: boolean) => ({ since: at, until: at + PATIENCE_MS, isWaiting })

const over = (chat: Between, at: number): Between => (chat.until > at ? { ...chat, until: at } : chat)

/** You prompted past those tasks, or they outlasted the wait for them. */
function started(chat: Between, { at, by }: EventOf<"turn.started">): Between {
  const areOld = by !== "machine" || (chat.isWaiting && at >= chat.since + PATIENCE_MS)
  return over(areOld ? { ...chat, oldTasks: chat.tasks } : chat, at)
}

function changed(chat: Between | undefined, event: SessionEvent, turns: Turns): Between | undefined {
  const { at } = event
  if (event.type === "session.ended") return undefined
  if (event.type === "turn.started") return chat && started(chat, event)
  if (event.type === "agent.idled" || turns.reopened) return chat && over(chat, at)
  if (event.type === "agent.busied")
    return openTurnOf(turns, event) ? chat : { ...(chat ?? newBetween(event)), ...atWork(at, false) }
  if (event.type !== "turn.ended") return chat
  const { background: tasks = NONE } = event
  // A question waits on you, whatever else still runs.
  const isAwaited =
    event.outcome === "done" && !event.asks && tasks.some((task) => !chat?.oldTasks.includes(task))
  if (isAwaited && !openTurnOf(turns, event))
    return { ...(chat ?? newBetween(event)), tasks, ...atWork(at, true) }
  if (event.asks && tasks.length > 0) return over({ ...(chat ?? newBetween(event)), tasks }, at)
  // A second report of an end says nothing of what has begun since the first.
  return turns.settled.length > 0 || !chat?.isWaiting ? chat && over({ ...chat, tasks }, at) : chat
}

function evolve(state: BetweenTurns, event: Input, { turns }: { readonly turns: Turns }): BetweenTurns {
  if (goesDark(event) && state.length > 0)
    return state.map((chat) => (chat.machine === (event.machine ?? null) ? over(chat, event.at) : chat))
  if (!isSessionEvent(event) || (event.type === "agent.acted" && !turns.reopened)) return state
  const before = betweenOf(state, event)
  const after = changed(before, event, turns)
  if (after === before) return state
  return [...(after ? [after] : []), ...state.filter((chat) => chat !== before)].slice(0, MAX_CHATS)
}

export const betweenTurns = (): Reducer<BetweenTurns, null, { readonly turns: Turns }> => ({
  initial: NONE,
  ignores: ["editor.typed"],
  evolve,
  view: () => null,
})
