import type { Context } from "../context.ts"
import { isDirectSign, isSessionEvent, type SessionEvent } from "../events/event.ts"
import { NONE, type Reducer } from "../reducer.ts"
import { DAY_MS, MINUTE_MS } from "../time/units.ts"
import { step } from "./step.ts"
import { bookUntil, endAtLastSign, isSameSession, type OpenTurn, type Turn, turnAt } from "./turn.ts"

/** How long after its last sign a lapsed turn can take up again: a night, or a working day. */
export const REVIVAL_MS = DAY_MS
/** Beyond this many at once, the one that has been quiet longest gives way. */
const MAX_TURNS = 256

/** A prompt or an answer: a sign of you that came through an agent. */
export type Answer = {
  readonly at: number
  readonly machine: string | null
  readonly agent: string
  readonly project: string | null
}

export type Turns = {
  /** Turns that work or are blocked, the one last heard from first. */
  readonly open: readonly OpenTurn[]
  /** Turns that fell silent, or whose machine slept. */
  readonly lapsed: readonly OpenTurn[]
  /** What the latest event settled for good. It is given out here, and dropped at the next. */
  readonly settled: readonly Turn[]
  readonly answer: Answer | null
  /** The latest moment at which a turn that you prompted is known to have worked. */
  readonly promptedWorkAt: number
}

function expire(state: Turns, at: number, lapseMs: number): Turns {
  const quietest = state.open[state.open.length - 1]
  const oldest = state.lapsed[0]
  const isDue = (quietest && at - quietest.signAt > lapseMs) || (oldest && at - oldest.signAt > REVIVAL_MS)
  if (!isDue) return state.settled.length > 0 ? { ...state, settled: NONE } : state
  const silent = state.open.filter((turn) => at - turn.signAt > lapseMs)
  return lapse({ ...state, settled: NONE }, silent, (turn) => turn, at)
}

function lapse(state: Turns, turns: readonly OpenTurn[], asLapsed: (turn: OpenTurn) => OpenTurn, at: number) {
  const lapsed = [...state.lapsed, ...turns.map(asLapsed)].sort((a, b) => a.signAt - b.signAt)
  const canRevive = (turn: OpenTurn, index: number) =>
    at - turn.signAt <= REVIVAL_MS && lapsed.length - index <= MAX_TURNS
  return {
    ...state,
    open: state.open.filter((turn) => !turns.includes(turn)),
    lapsed: lapsed.filter(canRevive),
    settled: [
      ...state.settled,
      ...lapsed.filter((turn, index) => !canRevive(turn, index)).map(endAtLastSign),
    ],
  }
}

/** A lapsed turn goes on if it shows work again, or if its block is answered at last. */
function revived(turn: OpenTurn, event: SessionEvent): OpenTurn | null {
  const showsWork =
    event.type === "agent.acted" || event.type === "turn.resumed" || event.type === "turn.blocked"
  if (turn.block) return showsWork || event.type === "turn.ended" ? turn : null
  if (!showsWork || turn.stopped) return null
  // The silence itself is left out.
  return { ...bookUntil(turn, turn.signAt, null), since: event.at, signAt: event.at }
}

function wake(state: Turns, event: SessionEvent): Turns {
  const turn = state.lapsed.find(({ opening }) => isSameSession(opening, event))
  if (!turn) return state
  const lapsed = state.lapsed.filter((other) => other !== turn)
  const open = revived(turn, event)
  if (open) return { ...state, lapsed, open: [open, ...state.open] }
  const isOver =
    event.type === "turn.started" || event.type === "turn.ended" || event.type === "session.ended"
  return isOver ? { ...state, lapsed, settled: [...state.settled, endAtLastSign(turn)] } : state
}

/** Tells the blocks that are still open that you were active elsewhere. */
function noteYou(open: readonly OpenTurn[], at: number): readonly OpenTurn[] {
  if (!open.some(({ block }) => block?.youAt === null)) return open
  return open.map((turn) =>
    turn.block?.youAt === null ? { ...turn, block: { ...turn.block, youAt: at } } : turn,
  )
}

function withYou(state: Turns, at: number): Turns {
  const [open, lapsed] = [noteYou(state.open, at), noteYou(state.lapsed, at)]
  return open === state.open && lapsed === state.lapsed ? state : { ...state, open, lapsed }
}

function apply(state: Turns, event: SessionEvent, lapseMs: number): Turns {
  const index = state.open.findIndex(({ opening }) => isSameSession(opening, event))
  const before = index < 0 ? null : (state.open[index] ?? null)
  const { open: after, ended, youAt } = step(before, event, lapseMs)
  if (after === before && youAt === null) return state

  const open = after ? [after] : []
  for (const turn of state.open) if (turn !== before) open.push(turn)
  const crowdedOut = open.length > MAX_TURNS ? open.splice(MAX_TURNS).map(endAtLastSign) : NONE
  const workedUntil = ended ? ended.endedAt : after?.signAt
  const wasPromptedWork = before !== null && before.block === null && before.opening.by === "human"
  const next: Turns = {
    open,
    lapsed: state.lapsed,
    settled: ended || crowdedOut !== NONE ? state.settled.concat(ended ?? [], crowdedOut) : state.settled,
    answer:
      youAt === null
        ? state.answer
        : {
            at: youAt,
            machine: event.machine ?? null,
            agent: event.agent,
            project: (after ?? before)?.opening.project ?? null,
          },
    promptedWorkAt: wasPromptedWork ? Math.max(state.promptedWorkAt, workedUntil ?? 0) : state.promptedWorkAt,
  }
  return youAt === null ? next : withYou(next, event.at)
}

/** The turns that are not yet settled, as they stand at `now`. */
export const unsettledTurns = (state: Turns, now: number): Turn[] => [
  ...state.lapsed.map(endAtLastSign),
  ...state.open.map((turn) => turnAt(turn, now, null)),
]

/** Timer intervals: when each agent worked, and when it waited on you. */
export function turns({ settings }: Context): Reducer<Turns, Turn[]> {
  const lapseMs = settings.turns.lapseMinutes * MINUTE_MS
  return {
    initial: { open: NONE, lapsed: NONE, settled: NONE, answer: null, promptedWorkAt: 0 },
    evolve(previous, event) {
      const state = expire(previous, event.at, lapseMs)
      if (isSessionEvent(event))
        return apply(state.lapsed.length > 0 ? wake(state, event) : state, event, lapseMs)
      if (isDirectSign(event)) return withYou(state, event.at)
      if (event.type !== "user.left" || event.reason !== "asleep") return state
      const sleepers = state.open.filter(({ opening }) => opening.machine === (event.machine ?? null))
      // Sleep is not waiting either, so a block ends here too.
      return lapse(state, sleepers, (turn) => bookUntil(turn, event.at, null), event.at)
    },
    view: unsettledTurns,
  }
}
