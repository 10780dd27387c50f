import {
  type BlockCause,
  HOUR_MS,
  MINUTE_MS,
  type Outcome,
  type Prompter,
  type Span,
} from "@lull/core/internal"
import * as ids from "../steps/ids.ts"
import type { Step } from "../steps/step.ts"
import { addCall, eventOf, type Meter, type ModelCall, meterSettlesAt, newMeter, type Sum } from "./meter.ts"
import type { Checkout, Coverage, Move, Origin, Recorded, Tools } from "./source.ts"
import { type StoredStep, storable } from "./stored-step.ts"

/** How many of a turn's tool calls a reader keeps in mind. No real turn comes near it. */
export const MAX_CALLS = 2_000
/** A prompt can be stamped before the last turn's end. If by more than this, one of the clocks was wrong. */
export const MAX_OVERLAP_MS = HOUR_MS

/** No model takes longer over one reply. With no tool running, the machine slept or the connection hung. */
const MAX_SILENCE_MS = 10 * MINUTE_MS
/** A prompt that has had no reply for this long will get none. */
const MAX_UNANSWERED_MS = 10 * MINUTE_MS

export type Wait = Span & { readonly on: BlockCause }

/** What a turn's start tells, beside its time. */
export type Start = {
  by: Prompter
  mode?: string | undefined
  turn?: string | undefined
  waitsUnknown?: true | undefined
  wasQueued?: true | undefined
  isUnsure?: true | undefined
}

/** How a turn ends if nothing follows its last record for `afterMs`. */
export type Ending = {
  readonly outcome: Outcome
  readonly afterMs: number
  readonly isUnsure?: true
}

/** What is known of a turn only at its end. */
export type Closing = {
  readonly waits?: readonly Wait[]
  readonly background?: readonly string[]
  /** So much of its last time was no work. */
  readonly lessMs?: number
}

type OpenTurn = {
  readonly key: string
  readonly from: number
  readonly start: Start
  /** Null until the agent shows work: a prompt alone is no turn. */
  to: number | null
  silentMs: number
  ending: Ending | undefined
  /** An end was stored when the file stopped here. */
  wasEnded: boolean
}

/** All that a recorder carries from one line to the next. */
export type RecorderState = {
  session: string
  isHeadless: boolean
  subagent: string | undefined
  origin: Origin | undefined
  /** Those that bear on the last turn and on what follows. */
  moves: Move[]
  turn: OpenTurn | null
  /** When the prompt came that was shown as being worked on, before its first reply. */
  busyAt: number | undefined
  /** When the last turn ended. */
  endedAt: number
  /** The last turn's start, or else the first step. Later events are matched with the hooks' by it. */
  opening: Recorded | undefined
  meter: Meter
}

/** An end that silence can bring has its time in its id, since the turn may go on and end again. */
const endId = ({ key, ending }: OpenTurn, at: number) => ids.turnEndId(ending ? `${key}:${at}` : key)

const atTheTop = (): RecorderState => ({
  session: "",
  isHeadless: false,
  subagent: undefined,
  origin: undefined,
  moves: [],
  turn: null,
  busyAt: undefined,
  endedAt: 0,
  opening: undefined,
  meter: newMeter(),
})

/**
 * Turns what a reader finds in one transcript into events. A transcript read in pieces gives the same turns as one
 * read whole: an end that was stored because the file stopped is taken back when the turn goes on.
 */
export class Recorder {
  readonly state: RecorderState
  events: Recorded[]
  /** A record was a prompt or a step, so the transcript has the shape that its reader knows. */
  isUnderstood = false
  private readonly agent: string
  private readonly tools: Tools
  private moves: Move[]
  private isNewChat = true
  private hasToldOrigin = false
  private readonly reached: { session: string; from: number; to: number }[] = []
  private readonly ran = new Set<string>()

  /** One that goes on from a saved state first tells again where the chat works and how its last turn began. */
  constructor(agent: string, tools: Tools, state = atTheTop()) {
    this.agent = agent
    this.tools = tools
    this.state = state
    this.events = state.opening ? [state.opening] : []
    this.moves = [...state.moves]
  }

  /** What was recorded since the last call. */
  take() {
    const { events, moves, isNewChat } = this
    const origin = this.hasToldOrigin ? undefined : this.state.origin
    this.hasToldOrigin ||= origin !== undefined
    ;[this.events, this.moves, this.isNewChat] = [[], [], false]
    return { events, moves, origin, isNewChat }
  }

  /** The transcript has a record of the session at this time, whether or not that makes an event. */
  reach(at: number) {
    const last = this.reached[this.reached.length - 1]
    if (last?.session !== this.state.session)
      this.reached.push({ session: this.state.session, from: at, to: at })
    else if (at > last.to) last.to = at
    else if (at < last.from) last.from = at
  }

  covers(): Coverage[] {
    const { subagent, turn } = this.state
    return this.reached.map((span) => ({ ...span, subagent, ran: [...this.ran], openFrom: turn?.from }))
  }

  get hasSession() {
    return this.state.session !== ""
  }

  get isAwaitingWork() {
    return this.state.turn?.to === null
  }

  /** The open turn so far, once it counts. */
  get span(): Span | null {
    return this.state.turn?.to ? { from: this.state.turn.from, to: this.state.turn.to } : null
  }

  /** Names the session. The first call also fixes where the chat began, and so its project. */
  begin(session: string | undefined, origin?: Origin) {
    if (session) this.state.session = ids.sessionName(session)
    this.state.origin ??= { ...origin, label: origin?.label ?? "" }
  }

  /** A chat keeps its first project, but may move into a folder that is excluded. A prompt moves with its reply. */
  workIn(cwd: string | undefined, at: number, checkout = (): Checkout => ({})) {
    const { moves, turn } = this.state
    if (!cwd || cwd === moves[moves.length - 1]?.folder) return
    if (this.state.origin?.isToCome) {
      this.state.origin = { folder: cwd, isUntold: true }
      this.hasToldOrigin = false
    }
    this.storeTokens()
    const move = { ...checkout(), folder: cwd, from: turn?.to === null ? turn.from : at }
    moves.push(move)
    this.moves.push(move)
  }

  actAs(agentId: string) {
    this.state.subagent = ids.subagentName(agentId)
  }

  open(key: string, at: number, start: Start = { by: "human" }) {
    this.storeTokens()
    this.isUnderstood = true
    const { endedAt, isHeadless } = this.state
    const from = endedAt - at > MAX_OVERLAP_MS ? at : Math.max(at, endedAt)
    const own = isHeadless ? { ...start, by: "machine" as const } : start
    this.state.turn = { key, from, start: own, to: null, silentMs: 0, ending: undefined, wasEnded: false }
    this.reach(from)
  }

  /** Adds to what the start of the open turn will tell. After its first work that is too late. */
  describe(more: Partial<Start>) {
    if (this.state.turn) Object.assign(this.state.turn.start, more)
  }

  /** The agent was at work: the open turn counts, and lasts at least until then. Gives the time to store. */
  work(time: number): number {
    const { turn } = this.state
    if (!turn) return time
    if (turn.to === null) this.start(this.startOf(turn))
    else if (turn.ending && (turn.wasEnded || time - turn.to >= turn.ending.afterMs)) this.goOn(time)
    const at = Math.max(time, turn.from + 1)
    turn.to = Math.max(turn.to ?? 0, at)
    turn.ending = undefined
    this.reach(at)
    return at
  }

  /** As `work`, for a record that comes while no tool runs. A long silence before it is left out. */
  workAfterSilence(time: number): number {
    const { turn } = this.state
    const silentMs = turn ? time - 1 - (turn.to ?? turn.from) : 0
    if (!turn || silentMs <= MAX_SILENCE_MS) return this.work(time)
    this.work(time - 1)
    turn.silentMs += silentMs
    this.events.push({
      type: "agent.seen",
      ...this.stamp(ids.stepId(`silence:${turn.key}:${time}`), time - 1),
      silentMs,
    })
    return this.work(time)
  }

  /** The agent was sent back to work, so any end that is stored of its turn was none. */
  goOn(time: number) {
    const { turn } = this.state
    if (!turn?.to) return
    this.storeTokens()
    const at = Math.max(time, turn.to)
    this.events.push({ type: "turn.continued", ...this.stamp(ids.turnStartId(`${turn.key}:${at}`), at) })
    Object.assign(turn, { to: at, ending: undefined, wasEnded: false })
    this.reach(at)
  }

  /** The last record may be the turn's last. */
  mayEnd(ending: Ending | undefined) {
    if (this.state.turn?.to) this.state.turn.ending = ending
  }

  /** When the open turn is over unless the file grows. Infinity if it cannot end here, or has. */
  private get endsAt() {
    const { turn } = this.state
    return turn?.to && turn.ending && !turn.wasEnded ? turn.to + turn.ending.afterMs : Infinity
  }

  /** When there is more to store even if the file does not grow. */
  get settlesAt(): number | undefined {
    const at = Math.min(this.endsAt, meterSettlesAt(this.state.meter) ?? Infinity)
    return at < Infinity ? at : undefined
  }

  /** One call of a model. Told again under the same key, only what has grown counts. */
  use(key: string, at: number, call: ModelCall) {
    this.storeTokens(addCall(this.state.meter, key, at, call, this.state.subagent))
    this.reach(at)
  }

  /** Stores the open sums of tokens, at a record after which every reading must begin new ones. */
  storeTokens(sums: readonly Sum[] = this.state.meter.sums.splice(0)) {
    for (const sum of sums) this.events.push(eventOf(sum, this.agent, this.state.session))
  }

  /** At the end of the file. `mayCut`: no later reading will add to a sum whose turn seems over now. */
  settleTokens(mayCut: boolean) {
    const { turn, subagent, meter } = this.state
    const seemsOver = turn ? turn.wasEnded : subagent === undefined
    if ((mayCut && seemsOver) || (meterSettlesAt(meter) ?? Infinity) <= this.tools.now) this.storeTokens()
  }

  /** At the end of the file: stores the end of a turn that is plainly over. */
  settle({ waits = [], background }: Closing = {}) {
    const { turn } = this.state
    if (!turn?.to || !turn.ending || this.endsAt > this.tools.now) return
    const { outcome, isUnsure } = turn.ending
    const more = { ...(isUnsure && { isUnsure }), ...(background?.length && { background }) }
    this.events.push({
      type: "turn.ended",
      ...this.stamp(endId(turn, turn.to), turn.to),
      outcome,
      ...more,
    })
    // In a chat that has only just stopped, a later record will tell more of them.
    if (this.tools.now - turn.to > MAX_UNANSWERED_MS) this.layWaits(turn, waits)
    turn.wasEnded = true
  }

  /** At the end of the file: a prompt has just come, and has no reply yet. */
  busy(at: number) {
    if (this.state.busyAt === at || this.tools.now - at > MAX_UNANSWERED_MS) return
    this.state.busyAt = at
    this.events.push({
      type: "agent.busied",
      ...this.stamp(ids.stepId(`busy:${this.state.session}:${at}`), at),
    })
  }

  /** The agent is back at its prompt, with no turn to show for its work. */
  idle(at: number) {
    this.state.busyAt = undefined
    this.events.push({
      type: "agent.idled",
      ...this.stamp(ids.stepId(`idle:${this.state.session}:${at}`), at),
    })
    this.reach(at)
  }

  /** You typed during a turn. */
  prompted(key: string, at: number) {
    if (this.state.isHeadless) return
    this.events.push({ type: "turn.prompted", ...this.stamp(ids.stepId(`typed:${key}`), at) })
    this.reach(at)
  }

  storable(call: string, step: Step, cwd?: string): StoredStep {
    return storable(this.tools, call, step, cwd)
  }

  act(id: string, at: number, step: StoredStep) {
    this.actAside(id, this.work(at), step)
  }

  /** A step that neither makes a turn count nor makes it longer. */
  actAside(id: string, at: number, { action, edits, plan }: StoredStep) {
    const { agent } = this
    const { session, subagent } = this.state
    // Written out in full, since most events come this way.
    const event = { type: "agent.acted", at, agent, session, project: "", via: "import", id, action } as const
    const step = edits || subagent ? { ...event, ...edits?.[0], ...(subagent && { subagent }) } : event
    this.events.push(step)
    edits?.slice(1).forEach((edit, index) => {
      this.events.push({
        ...event,
        ...edit,
        ...(subagent && { subagent }),
        id: ids.partId(id, index),
        isPart: true,
      })
    })
    this.state.opening ??= step
    this.isUnderstood = true
    this.reach(at)
    if (plan && !subagent) {
      this.events.push({ type: "agent.planned", ...this.stamp(plan.id, at), tasksLeft: plan.tasksLeft })
    }
  }

  /** A sign of life, which leaves open whether the turn is over. */
  seen(id: string, time: number) {
    const { turn } = this.state
    if (turn?.to) turn.to = Math.max(turn.to, time)
    this.events.push({ type: "agent.seen", ...this.stamp(id, turn?.to ? time : this.work(time)) })
    this.reach(time)
  }

  /** A subagent's own file has no turn, and yet its request holds up its parent's. */
  private canWait(on: BlockCause) {
    const { turn, subagent, isHeadless } = this.state
    return !isHeadless && (turn ? turn.to !== null : subagent !== undefined && on === "permission")
  }

  /** The open turn waits on you from this time. Few agents record a wait for permission, so it is taken as inferred. */
  block(wait: string, at: number, on: BlockCause, isMeasured?: "measured") {
    if (!this.canWait(on)) return
    const doubt = on === "permission" && !isMeasured && { estimated: true }
    this.events.push({ type: "turn.blocked", ...this.stamp(ids.blockId(wait), at), on, ...doubt })
  }

  resume(wait: string, at: number, on: BlockCause, isMeasured?: "measured") {
    if (!this.canWait(on)) return
    const doubt = on === "permission" && !isMeasured && { estimated: true }
    this.events.push({ type: "turn.resumed", ...this.stamp(ids.resumeId(wait), at), ...doubt })
  }

  /** Both ends at once: a start with no end would keep the turns after it running. */
  subagentRan(agentId: string, from: number, to: number) {
    const subagent = ids.subagentName(agentId)
    this.ran.add(subagent)
    this.events.push(
      { type: "subagent.started", ...this.stamp(ids.subagentStartId(agentId), from), subagent },
      { type: "subagent.ended", ...this.stamp(ids.subagentEndId(agentId), Math.max(to, from + 1)), subagent },
    )
  }

  /** You stopped the agent. To be followed by `close`. */
  interrupt(at: number) {
    const { turn } = this.state
    if (turn?.to !== null) {
      this.work(at)
      return
    }
    const wasBusy = this.state.busyAt !== undefined
    this.start({ ...this.startOf(turn), isUnanswered: true })
    this.events.push({
      type: "turn.ended",
      ...this.stamp(ids.turnEndId(turn.key), at),
      outcome: "interrupted",
    })
    if (wasBusy) this.idle(at)
  }

  /** Ends the open turn at its last work. One that showed none is forgotten. */
  close(outcome: Outcome, { waits = [], background, lessMs = 0 }: Closing = {}) {
    this.storeTokens()
    const { turn } = this.state
    this.state.turn = null
    if (!turn?.to) return
    const at = turn.to - lessMs
    this.state.endedAt = at
    const more = background?.length && { background }
    this.events.push({ type: "turn.ended", ...this.stamp(endId(turn, at), at), outcome, ...more })
    this.layWaits(turn, waits)
  }

  private layWaits({ key }: OpenTurn, waits: readonly Wait[]) {
    for (const { from, to, on } of waits) {
      const doubt = on === "permission" && { estimated: true }
      this.events.push(
        { type: "turn.blocked", ...this.stamp(ids.blockId(`${key}:${from}`), from), on, ...doubt },
        { type: "turn.resumed", ...this.stamp(ids.resumeId(`${key}:${to}`), to), ...doubt },
      )
    }
  }

  private startOf({
    key,
    from,
    start: { by, mode, turn, waitsUnknown, wasQueued, isUnsure },
  }: OpenTurn): Recorded {
    const more = {
      ...(mode && { mode }),
      ...(turn && { turn }),
      ...(waitsUnknown && { waitsUnknown }),
      ...(wasQueued && { wasQueued }),
      ...(isUnsure && { isUnsure }),
    }
    return { type: "turn.started", ...this.stamp(ids.turnStartId(key), from), by, ...more }
  }

  private start(event: Recorded) {
    this.state.busyAt = undefined
    const { moves } = this.state
    this.events.push(event)
    this.state.opening = event
    moves.splice(
      0,
      moves.findLastIndex(({ from }) => from <= event.at),
    )
  }

  /** The import fills in the project. */
  private stamp(id: string, at: number) {
    return { at, agent: this.agent, session: this.state.session, project: "", via: "import", id }
  }
}
