import { type Database, loadSqlite } from "./load.ts"

/** A writer holds its lock for milliseconds. */
const PATIENCE_MS = 2_000

/** Opens another program's database, which may be in use. Nothing can be written through it. */
export function openToRead(home: string, path: string): Database {
  const database = loadSqlite(home)(path, { readOnly: true })
  database.exec(`PRAGMA busy_timeout = ${PATIENCE_MS}`)
  return database
}
