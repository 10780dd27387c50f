import {
  type Context,
  type Pause,
  pauseAt,
  reducers,
  type State,
  totalsKey,
  type View,
} from "@lull/core/internal"
import { type Cursor, follow, onDisk, openRecording, readExclusions } from "@lull/ledger/internal"
import { settingsAndFault } from "@lull/operations"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Caller } from "../process/caller.ts"
import { followPast } from "./past.ts"

/** The ledger, folded up to `now`. */
export type Present = {
  readonly now: number
  readonly state: State
  readonly view: View
  readonly context: Context
  readonly pause: Pause | undefined
  readonly settingsFault: string | null
  /** Differs when earlier days, or the settings that they are folded under, do. */
  readonly pastStamp: string
  /** When an event that is dated ahead falls due, or the pause ends. */
  readonly changesAt: number
}

/**
 * Gives an effect that takes in the settings and earlier days as they now stand. That in turn gives a
 * quick reader of the present, which reads only what has been appended.
 */
export const followLedger = Effect.gen(function* () {
  const [caller, catchUpOnPast] = [yield* Caller, yield* followPast]
  const { home, env } = caller
  let cursor: Cursor<State> | undefined

  return Effect.gen(function* () {
    const { settings, fault } = settingsAndFault(caller)
    const startedAt = yield* Clock.currentTimeMillis
    // This writes a change of `enabled` down as a pause.
    yield* onDisk(home, () => openRecording(home, env, startedAt))
    const { key, context, update } = yield* catchUpOnPast(settings, startedAt)
    const all = reducers(context)
    const pastStamp = key + totalsKey(settings, undefined)

    return (now: number) =>
      onDisk(home, (): Present => {
        const exclusions = readExclusions(home)
        const followed = follow(
          home,
          { now, exclusions, run: all.run, key, start: () => update().start },
          cursor,
        )
        const { state } = followed
        cursor = followed.cursor
        const pause = pauseAt(exclusions.pauses, now, context.machine)
        const nextEventAt = cursor.waiting.find(({ at }) => at > now)?.at ?? Infinity
        const changesAt = Math.min(nextEventAt, pause?.to ?? Infinity)
        const view = all.view(state, now)
        return { now, state, view, context, pause, settingsFault: fault, pastStamp, changesAt }
      })
  })
})
