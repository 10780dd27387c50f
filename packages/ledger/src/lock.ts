import * as Effect from "effect/Effect"
import { tryLock } from "./append/lock.ts"
import { type LedgerFailed, onDisk } from "./failure.ts"

export { isRunning } from "./append/lock.ts"

const RETRY_MS = 50

/** Runs `work` while no other process holds the lock of that name. */
export function holding<A, E, R>(
  home: string,
  name: string,
  work: Effect.Effect<A, E, R>,
): Effect.Effect<A, E | LedgerFailed, R> {
  return Effect.acquireUseRelease(
    onDisk(home, () => tryLock(home, name)),
    (release) => (release ? work : Effect.andThen(Effect.sleep(RETRY_MS), () => holding(home, name, work))),
    (release) => (release ? Effect.ignore(onDisk(home, release)) : Effect.void),
  )
}
