// A turn's tokens are stored as one sum for each model, and a long turn has one for each quarter of an hour.
// Where a sum ends depends on the transcript alone, so every reading of it, and of a fork, gives the same events.
import {
  addTokensTo,
  contextOverOf,
  MINUTE_MS,
  type ModelTokens,
  priceKey,
  type Tokens,
  tokensIn,
} from "@lull/core/internal"
import { isCount } from "../lines/time.ts"
import { tokensId } from "../steps/ids.ts"
import type { Recorded } from "./source.ts"

/** Every time zone's day begins on one. */
const SLOT_MS = 15 * MINUTE_MS
/** A record is stamped a little before it is written. */
const LATE_MS = MINUTE_MS
/** A call is told again with each part of its reply, and the parts of a few calls may be mixed. */
const RECENT_CALLS = 8
/** More than any model takes or gives at once, or any chat in all. */
const MAX_TOKENS = 1e12

/** What a record tells of one call of a model. Whatever is no count is taken as 0. */
export type ModelCall = { readonly model: unknown } & {
  readonly [Name in keyof Tokens | "hourCacheWriteTokens"]?: unknown
} & {
  /** The counts are those of many calls, so they say nothing of how large one was. */
  readonly isSum?: boolean
  readonly isFast?: boolean
  /** Its output comes on top of what was told under the same key. */
  readonly isMore?: boolean
}

export type Sum = ModelTokens & {
  readonly id: string
  readonly begunAt: number
  at: number
  readonly subagent: string | undefined
}

export type Meter = { sums: Sum[]; readonly recent: Map<string, ModelTokens> }

export const newMeter = (): Meter => ({ sums: [], recent: new Map() })

export const countOf = (value: unknown) => (isCount(value) && value < MAX_TOKENS ? value : 0)

/** A local model may be named by its path, and a hosted one by an address. */
const MODEL_NAME = /^(?:\S{0,400}[/\\])?([\w.:@[\]-]{1,80})$/
const nameOf = (model: unknown) => (typeof model === "string" && MODEL_NAME.exec(model)?.[1]) || "unknown"

const most = (told: unknown, earlier = 0) => Math.max(countOf(told), earlier)

function tokensOf(call: ModelCall, earlier: ModelTokens | undefined): ModelTokens {
  const cacheWriteTokens = most(call.cacheWriteTokens, earlier?.cacheWriteTokens)
  const tokens = {
    model: earlier?.model ?? nameOf(call.model),
    contextOver: 0,
    isFast: call.isFast === true,
    inputTokens: most(call.inputTokens, earlier?.inputTokens),
    outputTokens: call.isMore
      ? countOf(call.outputTokens) + (earlier?.outputTokens ?? 0)
      : most(call.outputTokens, earlier?.outputTokens),
    cacheReadTokens: most(call.cacheReadTokens, earlier?.cacheReadTokens),
    cacheWriteTokens,
    hourCacheWriteTokens: Math.min(
      most(call.hourCacheWriteTokens, earlier?.hourCacheWriteTokens),
      cacheWriteTokens,
    ),
  }
  if (!call.isSum) tokens.contextOver = contextOverOf(tokens)
  return tokens
}

const slotEnd = (at: number) => (Math.floor(at / SLOT_MS) + 1) * SLOT_MS

/** When no more can be added to the sums that are open. */
export const meterSettlesAt = ({ sums: [first] }: Meter) => first && slotEnd(first.at) + LATE_MS

/** Adds what is new of a call, and gives back the sums that it has ended. */
export function addCall(meter: Meter, key: string, at: number, call: ModelCall, subagent?: string): Sum[] {
  const { recent } = meter
  const earlier = recent.get(key)
  const [whole, counted] = [tokensOf(call, earlier), earlier ? tokensIn(earlier) : 0]
  if (tokensIn(whole) === counted) return []
  if (recent.set(key, whole).size > RECENT_CALLS) recent.delete(recent.keys().next().value ?? key)
  const ended = meter.sums.some((sum) => slotEnd(sum.at) !== slotEnd(at)) ? meter.sums.splice(0) : []
  const price = priceKey(whole)
  const open = meter.sums.find((sum) => sum.subagent === subagent && priceKey(sum) === price)
  const sum = open ?? emptySum(whole, tokensId(key, counted), at, subagent)
  if (!open) meter.sums.push(sum)
  addTokensTo(sum, whole)
  if (earlier) addTokensTo(sum, earlier, -1)
  sum.at = Math.max(sum.at, at)
  return ended
}

const emptySum = (price: ModelTokens, id: string, at: number, subagent: string | undefined): Sum => ({
  model: price.model,
  contextOver: price.contextOver,
  isFast: price.isFast,
  inputTokens: 0,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  hourCacheWriteTokens: 0,
  id,
  begunAt: at,
  at,
  subagent,
})

/** A sum as it is stored. The import fills in the project. */
export function eventOf(sum: Sum, agent: string, session: string): Recorded {
  const { at, id, hourCacheWriteTokens, isFast, contextOver, subagent } = sum
  return {
    type: "tokens.used",
    at,
    agent,
    session,
    project: "",
    via: "import",
    id,
    model: sum.model,
    inputTokens: sum.inputTokens,
    outputTokens: sum.outputTokens,
    cacheReadTokens: sum.cacheReadTokens,
    cacheWriteTokens: sum.cacheWriteTokens,
    begunAt: sum.begunAt,
    ...(hourCacheWriteTokens > 0 && { hourCacheWriteTokens }),
    ...(isFast && { isFast }),
    ...(contextOver > 0 && { contextOver }),
    ...(subagent && { subagent }),
  }
}
