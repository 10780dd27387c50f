import { closeSync, openSync, rmSync } from "node:fs"
import { dirname, join } from "node:path"
import { messageOf } from "@lull/core/internal"
import { makeFolder } from "@lull/ledger/internal/append"
import { type Database, loadSqlite } from "./load.ts"

/** Updates take turns under lull's own lock, so this only covers a checkpoint of a reader that closes. */
const PATIENCE_MS = 30_000

type Row = (string | number | null)[]

/** So many dates are replaced in one transaction. An update that is killed goes on after the last. */
const DATES_AT_ONCE = 32

/** The first column holds the date by which rows are replaced. */
export type IndexedTable = {
  readonly name: string
  readonly columns: readonly string[]
  readonly types: readonly string[]
}

/** What a table should hold. */
export type Filling = {
  readonly name: string
  /** For each date, a text that differs whenever its rows may. */
  readonly stamps: ReadonlyMap<string, string>
  /** The rows of these dates, which are in order. Those of others are passed over. */
  readonly rows: (dates: readonly string[]) => Iterable<Row>
}

const pathIn = (home: string) => join(home, "cache", "index.sqlite")

/** From the start of a message, since its rest may quote the user's query. */
const DAMAGE =
  /^(database disk image is malformed|malformed database schema|file is not a database|unsupported file format)/

export const isDamage = (error: unknown) => DAMAGE.test(messageOf(error))

export function discardIndex(home: string): void {
  for (const suffix of ["-wal", "-shm", "-journal", ""])
    rmSync(pathIn(home) + suffix, { force: true, recursive: true })
}

const schemaOf = (tables: readonly IndexedTable[]) => [
  "CREATE TABLE _dates (name TEXT, date TEXT, stamp TEXT)",
  "CREATE INDEX _dates_by_date ON _dates (name, date)",
  ...tables.flatMap(({ name, columns, types }) => [
    `CREATE TABLE ${name} (${columns.map((column, at) => `${column} ${types[at]}`).join(", ")})`,
    `CREATE INDEX ${name}_by_date ON ${name} (${columns[0]})`,
  ]),
]

const textsOf = (database: Database, sql: string, ...values: string[]) =>
  database
    .prepare(sql)
    .all(...values)
    .map((row) => Object.values(row ?? {}))

function fill(database: Database, { name, columns }: IndexedTable, { stamps, rows }: Filling): void {
  const stored = new Map(
    textsOf(database, "SELECT date, stamp FROM _dates WHERE name = ?", name).map(([date, stamp]) => [
      String(date),
      stamp,
    ]),
  )
  const changed = [...new Set([...stored.keys(), ...stamps.keys()])]
    .filter((date) => stored.get(date) !== stamps.get(date))
    .sort()
  const insert = database.prepare(`INSERT INTO ${name} VALUES (${columns.map(() => "?").join(", ")})`)
  while (changed.length > 0) {
    const dates = changed.splice(0, DATES_AT_ONCE)
    database.exec("BEGIN IMMEDIATE")
    for (const date of dates) {
      database.prepare(`DELETE FROM ${name} WHERE ${columns[0]} = ?`).run(date)
      database.prepare("DELETE FROM _dates WHERE name = ? AND date = ?").run(name, date)
      const stamp = stamps.get(date)
      if (stamp !== undefined) database.prepare("INSERT INTO _dates VALUES (?, ?, ?)").run(name, date, stamp)
    }
    for (const row of rows(dates)) if (dates.includes(String(row[0]))) insert.run(...row)
    database.exec("COMMIT")
  }
}

/** False for a file of another release, or one whose tables were altered. */
function update(home: string, tables: readonly IndexedTable[], fillings: readonly Filling[]): boolean {
  const open = loadSqlite(home)
  makeFolder(dirname(pathIn(home)))
  closeSync(openSync(pathIn(home), "a", 0o600))
  const database = open(pathIn(home), { readOnly: false })
  try {
    // With a write-ahead log, a slow reader holds nobody up. What is deleted is overwritten.
    database.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}; PRAGMA journal_mode = WAL`)
    database.exec("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = ON")
    const schema = schemaOf(tables)
    const found = textsOf(database, "SELECT sql FROM sqlite_schema ORDER BY rowid").flat()
    if (found.length === 0) database.exec(`BEGIN IMMEDIATE; ${schema.join("; ")}; COMMIT`)
    else if (found.join() !== schema.join()) return false
    for (const table of tables) {
      const filling = fillings.find(({ name }) => name === table.name)
      if (filling) fill(database, table, filling)
    }
    return true
  } finally {
    database.close()
  }
}

/** Brings some tables up to date, and opens it read-only as it then stands. Callers must take turns. */
export function openIndex(
  home: string,
  tables: readonly IndexedTable[],
  fillings: readonly Filling[],
): Database {
  let isUpdated = false
  try {
    isUpdated = update(home, tables, fillings)
  } catch (error) {
    if (!isDamage(error)) throw error
  }
  if (!isUpdated) {
    discardIndex(home)
    update(home, tables, fillings)
  }
  const database = loadSqlite(home)(pathIn(home), { readOnly: true })
  database.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}; PRAGMA query_only = ON`)
  database.exec("BEGIN; SELECT count(*) FROM _dates")
  return database
}
