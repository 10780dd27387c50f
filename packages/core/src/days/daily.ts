import { NONE } from "../reducer.ts"
import type { LocalDay } from "../time/zone.ts"

type Page<Row> = { readonly from: number; readonly rows: readonly Row[] }

/** A reducer's rows for the last two days that had any: the event that ends a day may be the next one's first. */
export type Daily<Row> = { readonly latest: Page<Row> | null; readonly before: Page<Row> | null }

export const NO_DAYS: Daily<never> = { latest: null, before: null }

export const rowsOn = <Row>(
  { latest, before }: Daily<Row>,
  { from }: Pick<LocalDay, "from">,
): readonly Row[] => (latest?.from === from ? latest.rows : before?.from === from ? before.rows : NONE)

/** `day` is the latest day so far, or a later one. */
export const withRows = <Row>(
  daily: Daily<Row>,
  { from }: Pick<LocalDay, "from">,
  rows: readonly Row[],
): Daily<Row> => ({
  latest: { from, rows },
  before: daily.latest?.from === from ? daily.before : daily.latest,
})
