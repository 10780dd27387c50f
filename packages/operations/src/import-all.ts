import type { ImportOptions } from "@lull/agents"
import { importInto } from "@lull/agents/internal"
import { openToRead } from "@lull/sqlite"
import type { Caller } from "./caller.ts"
import { needSqlite } from "./sqlite.ts"

/** A command would rather go on with what is stored than wait longer for another import. */
export const PATIENCE_MS = 2_000

/** The agents' import, with SQLite for those that need it. That loads only when a database has changed. */
export function importAll(caller: Caller, options: Omit<ImportOptions, "env">, patienceMs?: number) {
  const { home, env, warn, signal, now } = caller
  function openDatabase(path: string) {
    needSqlite(caller)
    return openToRead(home, path)
  }
  return importInto(home, { ...options, env, openDatabase, patienceMs, onWait: warn, signal }, now)
}

/** More than agents write between two looks. */
const BACKLOG_BYTES = 4 * 1024 * 1024

export class Backlog extends Error {}

/** As `onProgress`, it ends a long import. One can be dropped at any point, and the next doubles nothing. */
export function refuseBacklog(_readBytes: number, totalBytes: number): void {
  if (totalBytes > BACKLOG_BYTES) throw new Backlog()
}
