import type { IsoDate, Settings } from "@lull/core"
import { type Assignment, type History, Ledger } from "@lull/ledger"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { Host } from "./host.ts"

/** A question may be asked under other settings, or as of another moment. Such a trial stores nothing. */
export type Trial = {
  readonly overrides?: readonly Assignment[] | undefined
  readonly at?: number | undefined
}

export const isTrial = ({ overrides = [], at }: Trial) => overrides.length > 0 || at !== undefined

/** Writes the system's zone down when it differs from the ledger's, so that past days keep theirs. */
export const noteZone = (history: History) =>
  Effect.gen(function* () {
    const zone = (yield* Host).zone()
    if (history.isEmpty || history.pause || (history.isZoneNoted && history.view.calendar.zone === zone))
      return
    yield* Effect.ignore((yield* Ledger).append([{ type: "zone.changed", at: history.now, zone }]))
  })

export const loadHistory = (settings: Settings, trial: Trial, since?: IsoDate, saves = !isTrial(trial)) =>
  Effect.gen(function* () {
    const now = trial.at ?? (yield* Clock.currentTimeMillis)
    const history = yield* (yield* Ledger).history({
      settings,
      now,
      zone: (yield* Host).zone(),
      since,
      saves,
    })
    if (saves) yield* noteZone(history)
    return history
  })
