import { expiries, type Settings, utcDate } from "@lull/core/internal"
import { Ledger, needsSweep, onDisk, readErasures, sweep } from "@lull/ledger/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { declareErased } from "./erasing.ts"
import { Host } from "./host.ts"
import { currentSettings } from "./settings.ts"

/** A fold drops the snapshots that hold what has expired, and keeps those before them. */
export const renewSnapshots = (settings: Settings) =>
  Effect.gen(function* () {
    const [{ history }, { zone }, now] = [yield* Ledger, yield* Host, yield* Clock.currentTimeMillis]
    yield* history({ settings, now, zone: zone(), since: utcDate(now) })
  })

/** Whether `tidy` has work to do. It reads no events. */
export const isUntidy = Effect.gen(function* () {
  const [{ home }, now] = [yield* Ledger, yield* Clock.currentTimeMillis]
  const settings = yield* currentSettings()
  return yield* onDisk(
    home,
    () => expiries(settings, readErasures(home), now, false).length > 0 || needsSweep(home),
  )
})

/** Applies retention, and removes from this machine's files what any machine has erased. */
export const tidy = Effect.gen(function* () {
  if (!(yield* isUntidy)) return
  // Never those of the caller: a limit that is tried with `--set` must erase nothing.
  const settings = yield* currentSettings()
  const [{ home, exclusively }, now] = [yield* Ledger, yield* Clock.currentTimeMillis]
  const hasExpired = yield* exclusively(
    Effect.gen(function* () {
      const due = yield* onDisk(home, () => expiries(settings, readErasures(home), now, false))
      yield* declareErased(due, settings)
      return (yield* onDisk(home, () => sweep(home))).lines > 0 || due.length > 0
    }),
  )
  if (hasExpired) yield* renewSnapshots(settings)
})
