import { groupBy } from "../report/group.ts"
import type { IsoDate } from "../time/dates.ts"
import type { Span } from "../time/spans.ts"
import type { Owner } from "../turns/turn.ts"
import { costOf } from "./prices.ts"
import type { Spent } from "./spending.ts"
import { addTokensTo, type ModelTokens, priceKey, type Tokens, tokensIn } from "./tokens.ts"

export type Usage = Tokens & {
  /** An estimate at list prices, of the tokens that have one. Null if there are tokens, and none has. */
  readonly costUsd: number | null
}

/** A day's tokens of one agent, project and price. */
export type SpentTotal = ModelTokens &
  Pick<Spent, "agent" | "project" | "isContinued"> & { readonly isAway: boolean }

/** The same of one chat. */
export type SpentByChat = SpentTotal & Owner

export type Priced = Usage &
  Pick<SpentTotal, "agent" | "project" | "model" | "isAway" | "isContinued"> & { readonly date: IsoDate }

const keyOf = (row: Omit<SpentTotal, "isAway">, isAway: boolean) =>
  [row.agent, row.project, priceKey(row), row.isContinued, isAway].join("\n")

/** One row for each key, which begins as `first` makes it. */
function summed<Row extends ModelTokens, Sum extends ModelTokens>(
  rows: readonly Row[],
  key: (row: Row) => string,
  first: (row: Row) => Sum,
): Sum[] {
  const sums = new Map<string, Sum>()
  for (const row of rows) {
    const own = key(row)
    const sum = sums.get(own)
    if (sum) addTokensTo(sum, row)
    else sums.set(own, first(row))
  }
  return [...sums.values()]
}

export function spentByChat(spent: readonly Spent[], desk: readonly Span[]): SpentByChat[] {
  const isAway = (at: number) => !desk.some(({ from, to }) => from <= at && at <= to)
  return summed(
    spent,
    (row) => `${row.machine}\n${row.session}\n${keyOf(row, isAway(row.at))}`,
    ({ at, ...row }) => ({ ...row, isAway: isAway(at) }),
  )
}

export const spentTotals = (spent: readonly SpentByChat[]): SpentTotal[] =>
  summed(
    spent,
    (row) => keyOf(row, row.isAway),
    ({ machine, session, ...row }) => row,
  )

/** Written out in full, since a report makes one for each row of each day, and copies of a spread are slow to read. */
export const pricedOn = ({
  date,
  spent,
}: {
  readonly date: IsoDate
  readonly spent: readonly SpentTotal[]
}) =>
  spent.map(
    (row): Priced => ({
      date,
      agent: row.agent,
      project: row.project,
      model: row.model,
      isAway: row.isAway,
      isContinued: row.isContinued,
      inputTokens: row.inputTokens,
      outputTokens: row.outputTokens,
      cacheReadTokens: row.cacheReadTokens,
      cacheWriteTokens: row.cacheWriteTokens,
      costUsd: costOf(row, date),
    }),
  )

export function sumUsage(rows: readonly Usage[] = []): Usage {
  const sum = { inputTokens: 0, outputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, costUsd: 0 }
  for (const row of rows) {
    sum.inputTokens += row.inputTokens
    sum.outputTokens += row.outputTokens
    sum.cacheReadTokens += row.cacheReadTokens
    sum.cacheWriteTokens += row.cacheWriteTokens
    sum.costUsd += row.costUsd ?? 0
  }
  const isUnpriced = tokensIn(sum) > 0 && !rows.some((row) => row.costUsd !== null && tokensIn(row) > 0)
  return { ...sum, costUsd: isUnpriced ? null : Math.round(sum.costUsd * 1e6) / 1e6 }
}

export type UsageFigures = {
  readonly usage: Usage
  /** The part of it that was used while you were not at the desk. */
  readonly usageWhileAway: Usage
  /** The part of it that was used on lull's own prompts. */
  readonly usageByContinuing: Usage
  /** The dearest first. */
  readonly models: readonly { readonly model: string; readonly usage: Usage }[]
}

export const usageFigures = (rows: readonly Priced[]): UsageFigures => ({
  usage: sumUsage(rows),
  usageWhileAway: sumUsage(rows.filter(({ isAway }) => isAway)),
  usageByContinuing: sumUsage(rows.filter(({ isContinued }) => isContinued)),
  models: [...groupBy(rows, ({ model }) => model)]
    .map(([model, own]) => ({ model, usage: sumUsage(own) }))
    .sort((a, b) => (b.usage.costUsd ?? 0) - (a.usage.costUsd ?? 0) || tokensIn(b.usage) - tokensIn(a.usage)),
})
