import { type Action, isRecord, parseJson, SECOND_MS } from "@lull/core/internal"
import { type Reader, type Verdict, wholeRecord } from "../history/line-source.ts"
import { MAX_CALLS, type Recorder } from "../history/recorder.ts"
import type { StoredStep } from "../history/stored-step.ts"
import type { Line } from "../lines/line.ts"
import { stepId } from "../steps/ids.ts"
import { knownMode } from "../steps/modes.ts"
import { isQuestionTool } from "../steps/questions.ts"
import { fieldsOf, textOf } from "../steps/step.ts"
import { COPYING_MS, isFromOtherAgent, isOlderThanSession } from "./copies.ts"
import { ownMessageIn, type Payload, skimRecord, tellsNothing } from "./record.ts"
import { isFailure, stepOf } from "./tools.ts"
import { waitBefore } from "./waits.ts"

/** What starts a turn with nobody there. */
const UNATTENDED = /goal|automation|heartbeat|schedul/

type Counts = NonNullable<NonNullable<Payload["info"]>["total_token_usage"]>

export type CodexState = {
  readonly calls: Map<string, StoredStep & { readonly isQuestion?: true }>
  cwd: string | undefined
  /** The time of the first line. */
  firstAt: number
  isFork: boolean
  isCopiedTurn: boolean
  /** Older files have no task events, and there each prompt opens a turn. */
  hasTasks: boolean
  /** Thoughts and replies have no ids, so they are numbered within their turn. */
  turn: string
  count: number
  hasPrompt: boolean
  /** It has run a `!command` or a compaction, which alone make no turn. */
  isChore: boolean
  hasFailed: boolean
  /** Whether you are the one to give permissions in this turn. */
  mayAsk: boolean
  /** The next turn is the first of a goal, which you have just set. */
  hasNewGoal: boolean
  /** Its items tell when they were requested. */
  hasItemTimes: boolean
  model: string | undefined
  isFast: boolean
  /** The chat's tokens so far. A count that leaves them as they were is a repeat. */
  total: Counts
}

const AT_THE_TOP = {
  cwd: undefined,
  firstAt: 0,
  isFork: false,
  isCopiedTurn: false,
  hasTasks: false,
  turn: "",
  count: 0,
  hasPrompt: false,
  isChore: false,
  hasFailed: false,
  mayAsk: true,
  hasNewGoal: false,
  hasItemTimes: false,
  model: undefined,
  isFast: false,
  total: {},
}

/** Reads a rollout. Subagents have their own, and are sessions that a machine prompted. */
export class CodexReader implements Reader<CodexState> {
  private readonly log: Recorder
  private readonly state: CodexState

  constructor(log: Recorder, saved: CodexState | undefined) {
    this.log = log
    this.state = saved ?? { calls: new Map(), ...AT_THE_TOP }
  }

  save(): CodexState {
    return this.state
  }

  atEnd() {
    const { turn } = this.log.state
    if (turn?.to === null) this.log.busy(turn.from)
  }

  read(line: Line): Verdict {
    if (tellsNothing(line)) return "read"
    const record = skimRecord(line)
    if (!record) return "broken"
    const { type, payload, timestamp: at } = record
    if (!payload || at === undefined) return "read"
    if (this.log.hasSession) this.log.reach(at)
    if (type === "session_meta") this.onMeta(fieldsOf(wholeRecord(line)?.payload), at)
    else if (!this.log.hasSession) return "read"
    else if (type === "event_msg") this.onEvent(payload, at)
    else if (type === "turn_context") this.onContext(payload, at)
    else if (this.isCopy(at) || record.metadata?.compaction_output) return "read"
    else if (payload.role === "user") this.onOwnMessage(ownMessageIn(line))
    else if (type === "response_item") this.onItem(payload, at)
    else if (type === "compacted") {
      this.state.isChore = true
      this.log.actAside(this.nextId(), at, { action: "compaction" })
    }
    return "read"
  }

  private isCopy(at: number) {
    return this.state.isCopiedTurn || (this.state.isFork && Math.abs(at - this.state.firstAt) < COPYING_MS)
  }

  private nextId() {
    return stepId(`${this.state.turn || this.log.state.session}:${this.state.count++}`)
  }

  private onMeta(meta: Record<string, unknown>, at: number) {
    const id = textOf(meta.id)
    if (this.log.hasSession) {
      this.state.isFork ||= id !== this.log.state.session
      return
    }
    const isSubagent = isRecord(meta.source) && "subagent" in meta.source
    const { branch, commit_hash: commit } = fieldsOf(meta.git)
    this.log.begin(id, { folder: textOf(meta.cwd), branch: textOf(branch), commit: textOf(commit) })
    this.log.state.isHeadless =
      isSubagent || meta.source === "exec" || UNATTENDED.test(`${meta.thread_source}`)
    this.state.isFork = isSubagent || typeof meta.forked_from_id === "string"
    this.state.firstAt = at
  }

  private onContext(
    { cwd, approval_policy: policy, approvals_reviewer: reviewer = "user", model }: Payload,
    at: number,
  ) {
    this.state.cwd = textOf(cwd?.())
    this.state.model = textOf(model?.()) ?? this.state.model
    this.state.mayAsk = policy !== "never" && reviewer === "user"
    this.log.workIn(this.state.cwd, at)
    this.log.describe({ mode: knownMode(policy) })
    this.describeWaits()
  }

  private describeWaits() {
    const { mayAsk, hasItemTimes } = this.state
    this.log.describe({ waitsUnknown: (mayAsk && !hasItemTimes && !this.log.state.isHeadless) || undefined })
  }

  private onOwnMessage(kind: ReturnType<typeof ownMessageIn>) {
    if (kind === "new goal") this.state.hasNewGoal = true
    else if (kind === "command") this.state.isChore = true
    else if (kind && !this.state.hasPrompt) this.log.describe({ by: "machine" })
  }

  private onEvent(payload: Payload, at: number) {
    const { type, item } = payload
    const call = payload.call_id ?? item?.id
    if (payload.started_at_ms && !this.state.hasItemTimes) {
      this.state.hasItemTimes = true
      this.describeWaits()
    }
    if (type === "token_count") this.onTokens(payload, at)
    else if (payload.thread_settings)
      this.state.isFast = /^(priority|fast)$/.test(`${payload.thread_settings.service_tier}`)
    else if (type === "task_started") {
      this.log.close(this.state.hasTasks ? "unknown" : "done")
      this.state.hasTasks = true
      this.open(textOf(payload.turn_id?.()), at, payload.turn_attribution?.turn_trigger)
    } else if (type === "user_message" && !this.state.hasTasks) {
      this.log.close("done")
      this.open(undefined, at)
    } else if (type === "task_complete" || type === "turn_aborted") this.onEnd(payload, at)
    else if (this.isCopy(at)) return
    else if (type === "user_message" || item?.type === "UserMessage") this.onPrompt(at)
    else if (type === "error") this.state.hasFailed = true
    else if (item?.type === "HookPrompt") this.log.goOn(at)
    else if (call !== undefined) {
      const [id, wait] = [stepId(call), this.state.mayAsk && waitBefore(payload)]
      const step = hasFailed(payload) && this.state.calls.get(id)
      if (step)
        this.state.calls.set(id, { action: "tool-failure", ...(step.isQuestion && { isQuestion: true }) })
      if (wait) {
        this.log.block(call, wait.from, "permission")
        this.log.resume(call, wait.to, "permission")
      }
    }
  }

  private onTokens({ info: { total_token_usage: total, last_token_usage: last } = {} }: Payload, at: number) {
    const { total: before, model, isFast, turn } = this.state
    if (
      !total ||
      (total.input_tokens === before.input_tokens && total.output_tokens === before.output_tokens)
    )
      return
    this.state.total = total
    if (this.isCopy(at)) return
    const count = (name: keyof Counts) =>
      last ? (last[name] ?? 0) : (total[name] ?? 0) - (before[name] ?? 0)
    const [cacheReadTokens, cacheWriteTokens] = [
      count("cached_input_tokens"),
      count("cache_write_input_tokens"),
    ]
    this.log.use(`${turn || this.log.state.session}:${total.input_tokens}:${total.output_tokens}`, at, {
      model,
      isFast,
      inputTokens: count("input_tokens") - cacheReadTokens - cacheWriteTokens,
      outputTokens: count("output_tokens"),
      cacheReadTokens,
      cacheWriteTokens,
    })
  }

  /** One that comes after a reply steers the turn. Some versions tell of it in two records. */
  private onPrompt(at: number) {
    if (this.log.span) this.log.prompted(`${this.state.turn}:${Math.round(at / SECOND_MS)}`, at)
    this.state.hasPrompt = true
  }

  /** After a review the id differs from the start's, so whichever turn is open ends. */
  private onEnd({ type, error }: Payload, at: number) {
    const hasFailed = this.state.hasFailed || Boolean(error?.())
    const isTurn = this.log.span !== null || this.state.hasPrompt || !this.state.isChore
    if (isTurn && !this.isCopy(at)) this.work(at)
    else if (this.log.state.busyAt !== undefined) this.log.idle(at)
    this.log.close(type === "turn_aborted" ? "interrupted" : hasFailed ? "failed" : "done")
  }

  private open(turnId: string | undefined, at: number, trigger = "") {
    const { session } = this.log.state
    const turn = turnId ?? `${session}:${at}`
    const { isFork, hasNewGoal } = this.state
    const isCopiedTurn = isFromOtherAgent(turn) || (isFork && isOlderThanSession(turn, session))
    Object.assign(this.state, {
      turn,
      count: 0,
      cwd: undefined,
      isCopiedTurn,
      hasFailed: false,
      hasNewGoal: false,
    })
    this.state.hasPrompt = hasNewGoal
    this.state.isChore = false
    this.state.calls.clear()
    this.log.isUnderstood = true
    if (isCopiedTurn) return
    this.log.open(turn, at, { by: UNATTENDED.test(trigger) && !hasNewGoal ? "machine" : "human" })
    this.describeWaits()
  }

  private work(at: number) {
    if (this.state.calls.size > 0) this.log.work(at)
    else this.log.workAfterSilence(at)
  }

  private onItem(payload: Payload, at: number) {
    const { type, call_id: call } = payload
    const action = actionOf(payload)
    if (action) {
      this.work(at)
      this.state.hasFailed = false
      this.log.act(this.nextId(), at, { action })
    } else if (call === undefined) return
    else if (type?.endsWith("_output")) {
      const id = stepId(call)
      const step = this.state.calls.get(id) ?? { action: "tool" }
      this.log.act(id, at, step.edits && isRefusedPatch(payload) ? { action: "tool-failure" } : step)
      if (step.isQuestion) this.log.resume(call, at, "question")
      this.state.calls.delete(id)
    } else {
      this.work(at)
      if (this.state.calls.size >= MAX_CALLS) return
      const step = this.log.storable(
        call,
        stepOf(toolOf(payload), () => inputOf(payload)),
        this.state.cwd,
      )
      const isQuestion = isQuestionTool(payload.name ?? "")
      this.state.calls.set(stepId(call), isQuestion ? { ...step, isQuestion } : step)
      if (isQuestion) this.log.block(call, at, "question")
    }
  }
}

const hasFailed = ({ success, exit_code: exitCode = 0, item }: Payload) =>
  success === false || exitCode !== 0 || isFailure(item?.status)

/** A patch that does not fit is never run, so only its output tells. */
const isRefusedPatch = ({ output }: Payload) =>
  textOf(output?.())?.startsWith("apply_patch verification failed")

/** The steps that are one record, and not a call and its result. */
function actionOf({ type, role }: Payload): Action | undefined {
  if (type === "reasoning") return "thought"
  if (type === "web_search_call") return "tool"
  return type === "message" && role === "assistant" ? "response" : undefined
}

function toolOf({ type, namespace, name = "" }: Payload): string {
  if (type === "local_shell_call") return "local_shell"
  return namespace?.startsWith("mcp__") ? namespace + name : name
}

const inputOf = (payload: Payload) => payload.input?.() ?? parseJson(textOf(payload.arguments?.()) ?? "")
