export { type KnownPrice, knownPrices, PRICE_LIST_VERSION } from "./prices.ts"
export {
  addTokensTo,
  contextOverOf,
  type ModelTokens,
  priceKey,
  type Tokens,
  tokensIn,
} from "./tokens.ts"
export { pricedOn, sumUsage } from "./usage.ts"
export { COST_CAVEAT, costInDollars, dollars, tokensInWords } from "./words.ts"
