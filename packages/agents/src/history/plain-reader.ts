// Most agents' records say plainly what happened. For those, an adapter only translates each record.
import { isRecord, MAX_TIME_MS, MINUTE_MS, type Outcome, type Prompter } from "@lull/core/internal"
import type { Line } from "../lines/line.ts"
import { stepId } from "../steps/ids.ts"
import { isQuestionTool } from "../steps/questions.ts"
import type { StepOf } from "../steps/step.ts"
import { type Reader, type Verdict, wholeRecord } from "./line-source.ts"
import type { ModelCall } from "./meter.ts"
import { MAX_CALLS, type Recorder } from "./recorder.ts"
import type { Origin } from "./source.ts"
import type { StoredStep } from "./stored-step.ts"

/** What you type during a turn is written down right after a step. Any later, that turn had died. */
const STEERS_WITHIN_MS = MINUTE_MS

export type Fields = Record<string, unknown>

/** One thing that a record tells. */
export type Told =
  /** Without `steers`, the times tell whether it was typed during a turn. */
  | { readonly is: "prompt"; readonly by?: Prompter; readonly steers?: boolean }
  | { readonly is: "work" | "thought" | "response" }
  | { readonly is: "call"; readonly call: string; readonly tool: string; readonly input?: unknown }
  | { readonly is: "result"; readonly call: string; readonly hasFailed?: boolean }
  | { readonly is: "asking" | "answer"; readonly request: string }
  /** You decided on a permission. Unless the file tells of its requests, it is taken to have waited since the record before. */
  | { readonly is: "decision" }
  /** With a `call`, a later record may tell of the same again, grown. */
  | (ModelCall & { readonly is: "tokens"; readonly call?: string })
  | { readonly is: "folder"; readonly folder: string }
  | { readonly is: "subagent"; readonly subagent: string; readonly isOver: boolean }
  /** The turn is over, unless more work follows. */
  | { readonly is: "end"; readonly outcome: Outcome }

export type Telling = readonly (Told | false | undefined)[]

export type Moment = {
  readonly session?: Origin & { readonly id: string | undefined }
  /** The same in every copy of the record, and in no other. */
  readonly key?: string
  readonly at?: number | undefined
  /** Whose work it is, if not the chat's own. */
  readonly subagent?: string | undefined
  /** The model that answers from now on. */
  readonly model?: string | undefined
  readonly told?: Telling
}

export type Format = {
  readonly momentsOf: (record: Fields, state: PlainState) => readonly Moment[]
  readonly stepOf: StepOf
  /** Its waits for permission are in its records, or it has none. */
  readonly tellsWaits?: true
}

export type PlainState = {
  readonly calls: Map<string, { readonly id: string; readonly step: StoredStep; readonly asks: boolean }>
  /** When each of those that run began. */
  readonly subagents: Map<string, number>
  /** The latest moment at which a turn that seemed over may have gone on. */
  wentOnAt: number
  /** The time of the last record that told anything. */
  toldAt?: number
  hasAsked?: true
  model?: string
}

export const listOf = (value: unknown): Fields[] => (Array.isArray(value) ? value.filter(isRecord) : [])

/** From a date in a text or from milliseconds, if the ledger can hold it. */
export function timeIn(value: unknown): number | undefined {
  const at = typeof value === "string" ? Date.parse(value) : value
  return typeof at === "number" && at > 0 && at <= MAX_TIME_MS ? Math.round(at) : undefined
}

function remember<Value>(map: Map<string, Value>, key: string, value: Value) {
  if (map.size < MAX_CALLS) map.set(key, value)
}

export class PlainReader implements Reader<PlainState> {
  readonly endsForGood = true
  private readonly log: Recorder
  private readonly format: Format
  private readonly state: PlainState
  private hasMetKnownField = false

  constructor(log: Recorder, format: Format, saved: PlainState | undefined) {
    this.log = log
    this.format = format
    this.state = saved ?? { calls: new Map(), subagents: new Map(), wentOnAt: 0 }
  }

  save(): PlainState {
    return this.state
  }

  looksFamiliar() {
    return this.hasMetKnownField
  }

  atEnd() {
    const { turn } = this.log.state
    this.log.settle()
    if (turn?.to === null) this.log.busy(turn.from)
  }

  read(line: Line): Verdict {
    const record = wholeRecord(line)
    if (record) this.take(record)
    return record ? "read" : "broken"
  }

  take(record: Fields) {
    for (const { session, key = "", at, subagent, model, told = [] } of this.format.momentsOf(
      record,
      this.state,
    )) {
      if (model) this.state.model = model
      if (session && !this.log.hasSession) {
        const { id, ...origin } = session
        this.log.begin(id, origin)
      }
      this.hasMetKnownField ||= at !== undefined || (key === "" && session !== undefined)
      if (!this.log.hasSession || at === undefined) continue
      const { turn } = this.log.state
      if (turn?.ending) this.state.wentOnAt = Math.max(at, turn.to ?? 0)
      if (subagent !== undefined) this.log.actAs(subagent)
      told.forEach((each, index) => {
        if (!each) return
        this.on(each, `${key}:${at}:${index}`, at)
        this.state.toldAt = at
      })
      // A subagent with a file of its own keeps its name, for what that file covers.
      if (this.log.state.turn) this.log.state.subagent = undefined
    }
  }

  private on(told: Told, key: string, at: number) {
    const { log } = this
    const isOwn = log.state.subagent === undefined
    if (told.is === "folder") log.workIn(told.folder, at)
    else if (told.is === "tokens") this.onTokens(told, key, at)
    else if (told.is === "prompt" && isOwn) this.onPrompt(told, key, at)
    else if (isOwn && !log.state.turn) log.reach(at)
    else if (told.is === "thought" || told.is === "response") this.act(stepId(key), at, { action: told.is })
    else if (told.is === "call") this.onCall(told, key, at)
    else if (told.is === "result") this.onResult(told, at)
    else if (told.is === "subagent") this.onSubagent(told, at)
    else if (told.is === "asking") this.onAsking(told, at)
    else if (told.is === "decision") this.onDecision(key, at)
    else if (told.is === "answer") this.onAnswer(told, at)
    else if (told.is === "work" && isOwn) log.work(at)
    else if (told.is === "end" && isOwn) this.onEnd(told.outcome, at)
  }

  private act(id: string, at: number, step: StoredStep) {
    if (this.log.state.subagent !== undefined) return this.log.actAside(id, at, step)
    // While a tool runs, a long silence is work.
    if (this.state.calls.size === 0) this.log.workAfterSilence(at)
    this.log.act(id, at, step)
  }

  private onTokens(told: Told & { is: "tokens" }, key: string, at: number) {
    // A reading that stopped before a chat's total has stored the sums so far, and every other must do the same.
    if (told.isSum && !told.isMore) this.log.storeTokens()
    this.log.use(told.call ? `${this.log.state.session}:${told.call}` : key, at, told)
  }

  private onPrompt({ by = "human", steers }: Told & { is: "prompt" }, key: string, at: number) {
    const { turn } = this.log.state
    const isRunning = turn?.to && !turn.ending && at - turn.to <= STEERS_WITHIN_MS
    if (turn && (steers ?? isRunning)) return by === "human" ? this.log.prompted(key, at) : undefined
    this.log.close(turn?.ending?.outcome ?? "interrupted")
    this.state.calls.clear()
    this.log.open(key, at, { by, waitsUnknown: this.format.tellsWaits ? undefined : true })
  }

  private onCall({ call, tool, input }: Told & { is: "call" }, key: string, at: number) {
    const { log } = this
    const isOwn = log.state.subagent === undefined
    const step = log.storable(
      key,
      this.format.stepOf(tool, () => input),
      log.state.origin?.folder,
    )
    const asks = isOwn && isQuestionTool(tool)
    const from = isOwn ? (this.state.calls.size === 0 ? log.workAfterSilence(at) : log.work(at)) : at
    if (asks) log.block(stepId(key), from, "question")
    remember(this.state.calls, call, { id: stepId(key), step, asks })
  }

  private onResult({ call, hasFailed }: Told & { is: "result" }, at: number) {
    const begun = this.state.calls.get(call)
    if (!begun) return
    if (begun.asks) this.log.resume(begun.id, at, "question")
    this.act(begun.id, at, hasFailed ? { action: "tool-failure" } : begun.step)
    this.state.calls.delete(call)
  }

  private onAsking({ request }: { readonly request: string }, at: number) {
    this.state.hasAsked = true
    this.log.block(request, this.log.work(at), "permission", "measured")
  }

  private onDecision(key: string, at: number) {
    const { toldAt, hasAsked } = this.state
    if (this.log.state.turn?.ending || hasAsked || toldAt === undefined) return
    // A step of the same moment must come before the wait.
    const from = this.log.work(toldAt + 1)
    if (at <= from) return
    this.log.block(key, from, "permission")
    this.log.resume(key, this.log.work(at), "permission")
  }

  /** A request that Esc has cancelled may be written down after the end that it caused. */
  private onAnswer({ request }: { readonly request: string }, at: number) {
    if (!this.log.state.turn?.ending) this.log.resume(request, this.log.work(at), "permission", "measured")
  }

  private onSubagent({ subagent, isOver }: Told & { is: "subagent" }, at: number) {
    const from = this.state.subagents.get(subagent)
    if (!isOver) remember(this.state.subagents, subagent, at)
    else if (from !== undefined) this.log.subagentRan(subagent, from, at)
    if (isOver) this.state.subagents.delete(subagent)
  }

  private onEnd(outcome: Outcome, at: number) {
    // An agent may tell of one end twice, and the first is the one that counts.
    if (this.log.state.turn?.ending) return
    // Of two events of one moment, the end is taken first.
    this.log.work(Math.max(at, this.state.wentOnAt + 1))
    this.log.mayEnd({ outcome, afterMs: 0 })
  }
}
