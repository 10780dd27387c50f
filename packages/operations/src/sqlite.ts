import { provideSqlite } from "@lull/sqlite"
import type { Caller } from "./caller.ts"

/** Call it just before SQLite is needed. It installs one if there is none and the host can wait for that. */
export function needSqlite({ home, env, warn, mayInstallSqlite }: Caller): void {
  if (mayInstallSqlite) provideSqlite(home, env, warn)
}
