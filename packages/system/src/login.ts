import { homedir } from "node:os"
import { SECOND_MS } from "@lull/core/internal"
import * as Effect from "effect/Effect"
import { type Command, runWithin } from "./program.ts"
import { type Env, LoginFailed } from "./system.ts"

export const WRITTEN_BY = "Written by `lull daemon install`, and removed by `lull daemon uninstall`."

/** A service manager rereads all its files first. */
const MANAGER_MS = 15 * SECOND_MS

export const userFolder = (env: Env) => env.HOME || env.USERPROFILE || homedir()

export const tellManager = (command: Command, env: Env) =>
  runWithin(MANAGER_MS, command, env).pipe(
    Effect.mapError(({ reason }) => new LoginFailed({ command: command.join(" "), reason })),
    Effect.asVoid,
  )

/** For an item that the system finds by its file alone. */
export const BY_FILE_ALONE = { enable: Effect.void, disable: Effect.void }
