import { appendFileSync, renameSync, statSync } from "node:fs"
import { logPath } from "@lull/client/node"
import { isRecord } from "@lull/core/internal"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import * as Logger from "effect/Logger"

/** The log is set aside at this size, and one older log is kept. */
const MAX_LOG_BYTES = 64 * 1024

/** The kind of an error. Its message stays out, since that may hold a path or a notice's words. */
function kindOf(error: unknown): string {
  if (!isRecord(error)) return typeof error
  const own = [error._tag ?? error.name, error.code].filter((word) => typeof word === "string").join(" ")
  return error.cause ? `${own} (${kindOf(error.cause)})` : own
}

/** Sends Effect's log to `run/daemon.log`. */
export const logTo = (home: string) =>
  Logger.replace(
    Logger.defaultLogger,
    Logger.make(({ date, message, cause }) => {
      const path = logPath(home)
      const why = Cause.isEmpty(cause) ? "" : `: ${kindOf(Cause.squash(cause))}`
      try {
        const sizeBytes = statSync(path, { throwIfNoEntry: false })?.size ?? 0
        if (sizeBytes > MAX_LOG_BYTES) renameSync(path, `${path}.old`)
        appendFileSync(path, `${date.toISOString()} ${message}${why}\n`, { mode: 0o600 })
      } catch {
        // There is nowhere left to complain to.
      }
    }),
  )

/** For work that will be tried again anyway: its failure is logged, and the daemon goes on. */
export const surviving =
  (what: string) =>
  <E, R>(work: Effect.Effect<unknown, E, R>): Effect.Effect<void, never, R> =>
    Effect.catchAllCause(Effect.asVoid(work), (cause) =>
      Cause.isInterruptedOnly(cause) ? Effect.interrupt : Effect.logWarning(`Could not ${what}`, cause),
    )
