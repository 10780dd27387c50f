import type { DaySummary } from "../days/days.ts"
import { groupBy } from "../report/group.ts"
import type { IsoDate } from "../time/dates.ts"
import { costOf } from "./prices.ts"
import type { Spent } from "./spending.ts"
import { addTokensTo, hasSamePrice, type ModelTokens, type Tokens, tokensIn } from "./tokens.ts"

export type Usage = Tokens & {
  /** An estimate at list prices, of the tokens that have one. Null if there are tokens, and none has. */
  readonly costUsd: number | null
}

/** A day's tokens of one agent, project and price. */
export type SpentTotal = ModelTokens &
  Pick<Spent, "agent" | "project" | "isContinued"> & { readonly isAway: boolean }

export type Priced = SpentTotal & { readonly date: IsoDate; readonly costUsd: number | null }

export function spentTotals(spent: readonly Spent[], { desk }: Pick<DaySummary, "desk">): SpentTotal[] {
  const byProject = new Map<string | null, SpentTotal[]>()
  const totals: SpentTotal[] = []
  for (const row of spent) {
    const isAway = !desk.some(({ from, to }) => from <= row.at && row.at <= to)
    const own = byProject.get(row.project) ?? []
    const sum = own.find(
      (each) =>
        hasSamePrice(each, row) &&
        each.agent === row.agent &&
        each.isAway === isAway &&
        each.isContinued === row.isContinued,
    )
    if (sum) addTokensTo(sum, row)
    else {
      const { at, machine, session, ...first } = row
      const total = Object.assign(first, { isAway })
      totals.push(total)
      byProject.set(row.project, [...own, total])
    }
  }
  return totals
}

export const pricedOn = ({
  date,
  spent,
}: {
  readonly date: IsoDate
  readonly spent: readonly SpentTotal[]
}) => spent.map((row): Priced => ({ ...row, date, costUsd: costOf(row, date) }))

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
