import { checkForecast, utcDate } from "@lull/core/internal"
import { Ledger, readByDay } from "@lull/ledger/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { loadHistory, type Trial } from "./history.ts"
import { catchUp } from "./import.ts"
import { currentSettings } from "./settings.ts"

const prepare = (trial: Trial) =>
  Effect.gen(function* () {
    const settings = yield* currentSettings(trial.overrides)
    yield* catchUp(settings)
    return { settings, now: trial.at ?? (yield* Clock.currentTimeMillis) }
  })

/** How long the working agents will leave you alone, or null if none works. */
export const currentForecast = (trial: Trial) =>
  Effect.gen(function* () {
    const { settings, now } = yield* prepare(trial)
    return (yield* loadHistory(settings, trial, utcDate(now))).view.forecast
  })

/** How well the forecast would have done on the whole ledger. */
export const scoreForecast = (trial: Trial) =>
  Effect.gen(function* () {
    const options = yield* prepare(trial)
    return yield* readByDay((yield* Ledger).home, (days) => checkForecast(days, options))
  })
