import type { EventOf } from "../events/event.ts"

/** The four never overlap. */
export type Tokens = {
  readonly inputTokens: number
  readonly outputTokens: number
  readonly cacheReadTokens: number
  readonly cacheWriteTokens: number
}

/** Tokens that have one price, with all that it depends on but the date. */
export type ModelTokens = Tokens & {
  readonly model: string
  readonly hourCacheWriteTokens: number
  readonly contextOver: number
  readonly isFast: boolean
}

/** The sizes of a call's input above which some provider asks more. */
const CONTEXT_STEPS = [512_000, 272_000, 256_000, 200_000, 128_000, 100_000]

export const contextOverOf = ({ inputTokens, cacheReadTokens, cacheWriteTokens }: Tokens) =>
  CONTEXT_STEPS.find((step) => inputTokens + cacheReadTokens + cacheWriteTokens > step) ?? 0

export const tokensIn = ({ inputTokens, outputTokens, cacheReadTokens, cacheWriteTokens }: Tokens) =>
  inputTokens + outputTokens + cacheReadTokens + cacheWriteTokens

export const modelTokensOf = (event: EventOf<"tokens.used">): ModelTokens => ({
  model: event.model,
  contextOver: event.contextOver ?? 0,
  isFast: event.isFast ?? false,
  inputTokens: event.inputTokens,
  outputTokens: event.outputTokens,
  cacheReadTokens: event.cacheReadTokens,
  cacheWriteTokens: event.cacheWriteTokens,
  hourCacheWriteTokens: event.hourCacheWriteTokens ?? 0,
})

/** Tokens with one key can be added up before they are priced. */
export const priceKey = ({ model, contextOver, isFast }: ModelTokens) => `${model}\n${contextOver}\n${isFast}`

type Counts = { -readonly [Name in keyof Tokens | "hourCacheWriteTokens"]: number }

/** In place, since an import does this for every call of a model. */
export function addTokensTo(sum: Counts, more: ModelTokens, times = 1): void {
  sum.inputTokens += more.inputTokens * times
  sum.outputTokens += more.outputTokens * times
  sum.cacheReadTokens += more.cacheReadTokens * times
  sum.cacheWriteTokens += more.cacheWriteTokens * times
  sum.hourCacheWriteTokens += more.hourCacheWriteTokens * times
}
