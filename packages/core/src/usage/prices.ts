// Prices are applied when a figure is read, so that a newer list corrects the past too.
import { calcPrice, type ModelPrice } from "@pydantic/genai-prices"
import type { IsoDate } from "../time/dates.ts"
import type { ModelTokens } from "./tokens.ts"

/** A name that no maker claims may be a reseller's. */
const RESELLERS = ["aws", "openrouter"]

/** Of the package, which a test holds it to. Add a word to it when `priceOf` changes, so that no stored answer is used. */
export const PRICE_LIST_VERSION = "0.1.13"

export type KnownPrice = ModelPrice | null

/** The package takes a fifth of a millisecond for each answer, and a year has thousands of rows. */
export const knownPrices = new Map<string, KnownPrice>()

function priceOf({ model, isFast }: ModelTokens, date: IsoDate): KnownPrice {
  const [always, dated] = [`${isFast} ${model}`, `${date} ${isFast} ${model}`]
  const kept = knownPrices.has(always) ? knownPrices.get(always) : knownPrices.get(dated)
  if (kept !== undefined) return kept
  const options = {
    timestamp: new Date(`${date}T12:00:00Z`),
    ...(isFast && { priceContext: { service_tier: "fast" } }),
  }
  const found = RESELLERS.reduce(
    (earlier, providerId) => earlier ?? calcPrice({}, model, { ...options, providerId }),
    calcPrice({}, model, options),
  )
  knownPrices.set(isFast || Array.isArray(found?.model.prices) ? dated : always, found?.model_price ?? null)
  return found?.model_price ?? null
}

/** In US dollars at the list price of that date. Null for a model that the list does not have. */
export function costOf(tokens: ModelTokens, date: IsoDate): number | null {
  const price = priceOf(tokens, date)
  if (!price) return null
  const rate = (name: string) => {
    const listed = price[`${name}_mtok`]
    if (typeof listed !== "object") return listed
    return listed.tiers.findLast(({ start }) => start <= tokens.contextOver)?.price ?? listed.base
  }
  const input = rate("input") ?? 0
  const cacheWrite = rate("cache_write") ?? input
  const millionths =
    tokens.inputTokens * input +
    tokens.outputTokens * (rate("output") ?? 0) +
    tokens.cacheReadTokens * (rate("cache_read") ?? input) +
    (tokens.cacheWriteTokens - tokens.hourCacheWriteTokens) * cacheWrite +
    tokens.hourCacheWriteTokens * (rate("cache_write_1h") ?? cacheWrite)
  return millionths / 1e6
}
