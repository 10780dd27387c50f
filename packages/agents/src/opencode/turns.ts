import type { Outcome } from "@lull/core/internal"
import type { Recorder, Wait } from "../history/recorder.ts"
import { stepId } from "../steps/ids.ts"
import { asText, fieldsOf, type Step, textOf } from "../steps/step.ts"
import { type Fields, type Message, type Session, timeOf } from "./store.ts"
import { asksYou, stepOf } from "./tools.ts"

export type PartsOf = (message: Message) => Iterable<Fields>
export type Turn = {
  readonly prompt: Message
  readonly replies: Message[]
  readonly typed: Message[]
  readonly isFirst: boolean
}

const isLulls = ({ metadata }: Fields) => Boolean(fieldsOf(metadata).lull)

/** OpenCode writes prompts too: to compact its context, and to go on afterwards. */
const isOpenCodes = (parts: readonly Fields[]) =>
  parts.length > 0 &&
  !parts.some(isLulls) &&
  parts.every(({ type, synthetic }) => type === "compaction" || synthetic === true)

/** After a reply that finishes so, OpenCode asks the model again. */
export const goesOnAfter = (finish: unknown) => finish === "tool-calls" || finish === "unknown"

/** Whether the agent stopped with this reply. */
const isLast = ({ completedAt, finish, error, isSummary }: Message) =>
  completedAt !== undefined && (error !== undefined || (!isSummary && !goesOnAfter(finish)))

/** A prompt that comes while a reply is written joins that reply's turn. */
const isDuring = ({ completedAt = 0, error }: Message, prompt: Message) =>
  error === undefined && (prompt.steers ?? prompt.createdAt < completedAt)

/** A fork starts with copies of its origin's messages, under new ids but with their old times. */
export function turnsOf(session: Session, messages: readonly Message[], partsOf: PartsOf): Turn[] {
  const turns: Turn[] = []
  for (const message of messages) {
    if (message.createdAt < session.createdAt) continue
    const replies = turns.at(-1)?.replies
    const last = replies?.at(-1)
    if (!message.isPrompt) replies?.push(message)
    else if (last && isDuring(last, message)) {
      if (!isOpenCodes([...partsOf(message)])) turns.at(-1)?.typed.push(message)
    } else if (!last || isLast(last) || !isOpenCodes([...partsOf(message)]))
      turns.push({ prompt: message, replies: [], typed: [], isFirst: turns.length === 0 })
  }
  return turns.filter(({ replies }) => replies.length > 0)
}

type Done = { readonly call: string; readonly at: number; readonly step: Step; readonly wait?: Wait }

const SPOKEN = new Map<unknown, Step>([
  ["reasoning", { action: "thought" }],
  ["text", { action: "response" }],
])

function doneIn({ id, type, time, tool, callID, state }: Fields, reply: Message): Done | undefined {
  const spoken = SPOKEN.get(type)
  if (spoken) {
    const at = timeOf(fieldsOf(time).end) ?? reply.completedAt
    return at === undefined || reply.isSummary ? undefined : { call: asText(id), at, step: spoken }
  }
  const { status, input, time: ran } = fieldsOf(state)
  const [from, at] = [timeOf(fieldsOf(ran).start), timeOf(fieldsOf(ran).end)]
  if (typeof tool !== "string" || at === undefined) return undefined
  const step: Step = status === "completed" ? stepOf(tool, () => input) : { action: "tool-failure" }
  const done = { call: textOf(callID) ?? asText(id), at, step }
  return asksYou(tool) && from !== undefined && from < at
    ? { ...done, wait: { from, to: at, on: "question" } }
    : done
}

function* stepsOf(reply: Message, partsOf: PartsOf): Generator<Done> {
  for (const part of partsOf(reply)) {
    const done = doneIn(part, reply)
    if (done) yield done
  }
  if (reply.isSummary && reply.completedAt !== undefined)
    yield { call: reply.id, at: reply.completedAt, step: { action: "compaction" } }
}

const outcomeOf = ({ error, completedAt }: Message): Outcome =>
  error === "MessageAbortedError" || completedAt === undefined ? "interrupted" : error ? "failed" : "done"

function recordSteps(log: Recorder, session: Session, turn: Turn, partsOf: PartsOf) {
  for (const reply of turn.replies) {
    for (const { call, at, step } of stepsOf(reply, partsOf))
      log.actAside(stepId(call), at, log.storable(call, step, session.folder))
    if (reply.completedAt !== undefined) log.use(reply.id, reply.completedAt, reply.used)
    if (isLast(reply) || reply.isSummary) log.storeTokens()
  }
}

/** `isFollowed`: a later prompt has been answered, so this turn is over whatever its last reply says. */
export function recordTurn(
  log: Recorder,
  session: Session,
  turn: Turn,
  isFollowed: boolean,
  partsOf: PartsOf,
) {
  const { prompt, replies } = turn
  const parts = [...partsOf(prompt)]
  // A compaction with no work after it is no turn.
  if (isOpenCodes(parts) && replies.every(({ isSummary }) => isSummary))
    return recordSteps(log, session, turn, partsOf)
  const isMachines = parts.some(isLulls) || isOpenCodes(parts)
  log.open(prompt.id, prompt.createdAt, {
    by: isMachines ? "machine" : "human",
    // A session that `opencode run` began can be taken up by hand.
    isUnsure:
      (!isMachines && session.isHeadless && prompt.isFromRun === undefined && !turn.isFirst) || undefined,
    waitsUnknown: log.state.isHeadless ? undefined : true,
  })
  log.work(replies[0]?.createdAt ?? prompt.createdAt)
  for (const { id, createdAt } of turn.typed) log.prompted(id, createdAt)
  const waits: Wait[] = []
  for (const reply of replies) {
    log.work(reply.createdAt)
    for (const { call, at, step, wait } of stepsOf(reply, partsOf)) {
      log.act(stepId(call), at, log.storable(call, step, session.folder))
      if (wait) waits.push(wait)
    }
    if (reply.completedAt !== undefined) log.use(reply.id, log.work(reply.completedAt), reply.used)
  }
  const last = replies.at(-1)
  if (last && (isFollowed || isLast(last))) log.close(outcomeOf(last), { waits })
}

/** A subagent has no turns of its own. When it is taken up again, only its steps are added. */
export function recordSubagent(
  log: Recorder,
  session: Session,
  turn: Turn,
  isFirst: boolean,
  partsOf: PartsOf,
) {
  const last = turn.replies.at(-1)
  if (isFirst && last?.completedAt && isLast(last))
    log.subagentRan(session.id, turn.prompt.createdAt, last.completedAt)
  recordSteps(log, session, turn, partsOf)
}
