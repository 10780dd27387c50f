import type { LullEvent } from "@lull/core"
import { Ledger, onDisk, openRecording } from "@lull/ledger/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Caller } from "../process/caller.ts"

/** Stores those of the events that fall in no pause of recording, and counts them. */
export const record = (events: readonly LullEvent[]) =>
  Effect.gen(function* () {
    if (events.length === 0) return 0
    const [ledger, { env }, now] = [yield* Ledger, yield* Caller, yield* Clock.currentTimeMillis]
    const { pauseAt } = yield* onDisk(ledger.home, () => openRecording(ledger.home, env, now))
    const kept = pauseAt(now) ? [] : events.filter(({ at }) => !pauseAt(at))
    yield* ledger.append(kept)
    return kept.length
  })
