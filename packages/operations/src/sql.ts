import {
  addDays,
  type DayTotals,
  groupBy,
  hashId,
  messageOf,
  pricedOn,
  sumUsage,
  totalsKey,
} from "@lull/core/internal"
import { BREAKS, DAYS, EVENTS, TURNS, USAGE } from "@lull/exchange"
import {
  type Assignment,
  attempt,
  eventDays,
  type History,
  onPath,
  readExclusions,
} from "@lull/ledger/internal"
import {
  ask,
  type Database,
  discardIndex,
  type Filling,
  isDamage,
  openIndex,
  type QueryResult,
  requireQueries,
  whyRefused,
} from "@lull/sqlite"
import { type Caller, exclusively } from "./caller.ts"
import { excerptOf } from "./export.ts"
import { catchUp } from "./import.ts"
import { type Selected, select } from "./query.ts"
import { currentSettings } from "./settings.ts"
import { needSqlite } from "./sqlite.ts"

const SUMMARIES = [TURNS, BREAKS, DAYS, USAGE]
const TABLES = [EVENTS, ...SUMMARIES]

export const SQL_TABLES = TABLES.map(({ name, columns }) => ({ name, columns }))

class IndexDamaged extends Error {
  override readonly message = "The index was damaged, and is dropped. Ask again."
}

/** For each date, the store's keys of its days, and of the later ones that tell how its turns ended. */
function stampsOf(history: History, names: string): Map<string, string> {
  const days = history
    .runs()
    .flatMap(({ key = `${history.now}`, totals }) => totals.map((day) => ({ ...day, key })))
  const tellings = groupBy(
    days.flatMap(({ key, carriedIn }) => carriedIn.map(({ startedAt }) => ({ key, startedAt }))),
    ({ startedAt }) => startedAt,
  )
  const keysOf = (day: DayTotals & { key: string }) => [
    day.key,
    // A release may bring other prices.
    sumUsage(pricedOn(day)).costUsd,
    ...day.carriedOn.map(({ startedAt }) => tellings.get(startedAt)?.at(-1)?.key),
  ]
  const shared = hashId(names + totalsKey(history.settings, undefined))
  return new Map(
    [...groupBy(days, ({ date }) => date)].map(([date, parts]) => [date, shared + parts.flatMap(keysOf)]),
  )
}

function summaryFillings(selected: Selected<History>): Filling[] {
  const stamps = stampsOf(selected.history, JSON.stringify(selected.projects))
  return SUMMARIES.map(({ name, rowsOf }) => ({
    name,
    stamps,
    // A break's free time is known only if the day on which it began is in the period.
    rows: (dates) =>
      rowsOf({
        ...excerptOf(selected),
        selection: { since: addDays(dates[0] ?? "", -1), until: dates.at(-1) },
      }),
  }))
}

function eventFilling(home: string): Filling {
  const days = new Map(eventDays(home).map((day) => [day.date, day]))
  return {
    name: EVENTS.name,
    stamps: new Map([...days].map(([date, { stamp }]) => [date, hashId(stamp)])),
    *rows(dates) {
      for (const date of dates) yield* EVENTS.rowsOf(days.get(date)?.events() ?? [])
    },
  }
}

function explained(error: unknown): Error {
  const reason = messageOf(error)
  if (isDamage(error)) return new IndexDamaged()
  if (/readonly database|statements that return data/.test(reason))
    return new Error("The index is read-only: a query cannot change it.")
  const hint = /no such (table|column)/.test(reason)
    ? " `lull sql --help` lists the tables and their columns."
    : ""
  return new Error(`SQLite says: ${reason.replace(/(?<![.?])$/, ".")}${hint}`)
}

/** Opens the index, with the tables that the query names brought up to date. */
async function indexFor(caller: Caller, sql: string, overrides: readonly Assignment[]): Promise<Database> {
  const { home } = caller
  const isNamed = ({ name }: { readonly name: string }) => new RegExp(`\\b${name}\\b`, "i").test(sql)
  const exclusionCount = () => readExclusions(home).lines.length
  const before = exclusionCount()
  const selected = SUMMARIES.some(isNamed) ? await select(caller, { period: "all", overrides }) : undefined
  if (!selected) await catchUp(caller, currentSettings(caller, overrides))
  const fillings = () => [
    ...(selected ? summaryFillings(selected) : []),
    ...(isNamed(EVENTS) ? [eventFilling(home)] : []),
  ]
  // What was erased since the fold must not come back in the index.
  const open = () => exclusionCount() === before && openIndex(home, TABLES, fillings().filter(isNamed))
  return (await exclusively(caller, () => onPath(home, open))) || indexFor(caller, sql, overrides)
}

/** Runs one read-only query over the whole ledger. Its rows can be read, one by one, until `use` is done. */
export async function askSql(
  caller: Caller,
  sql: string,
  use: (answer: QueryResult) => Promise<void>,
  overrides: readonly Assignment[] = [],
): Promise<void> {
  const refusal = whyRefused(sql)
  if (refusal) throw new Error(refusal)
  needSqlite(caller)
  requireQueries(caller.home)
  let hasBegun = false

  async function answerFrom(database: Database) {
    try {
      const answer = ask(database, sql)
      hasBegun = true
      await use(answer)
    } catch (error) {
      throw explained(error)
    } finally {
      attempt(() => database.close())
    }
  }

  for (const isLastTry of [false, true]) {
    try {
      return await answerFrom(await indexFor(caller, sql, overrides))
    } catch (error) {
      if (!(error instanceof IndexDamaged)) throw error
      await exclusively(caller, () => discardIndex(caller.home))
      if (isLastTry || hasBegun) throw error
    }
  }
}
