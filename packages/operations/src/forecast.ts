import { checkForecast } from "@lull/core/internal"
import { eventsByDay } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { loadHistory, type Trial } from "./history.ts"
import { catchUp } from "./import.ts"
import { currentSettings } from "./settings.ts"

async function prepare(caller: Caller, trial: Trial) {
  const settings = currentSettings(caller, trial.overrides)
  await catchUp(caller, settings)
  return { settings, now: trial.at ?? caller.now() }
}

/** How long the working agents will leave you alone, or null if none works. */
export async function currentForecast(caller: Caller, trial: Trial) {
  const { settings } = await prepare(caller, trial)
  return loadHistory(caller, settings, trial).view.forecast
}

/** How well the forecast would have done on the whole ledger. */
export async function scoreForecast(caller: Caller, trial: Trial) {
  const options = await prepare(caller, trial)
  const seconds = options.settings.forecast.horizonSeconds
  return { seconds, check: checkForecast(eventsByDay(caller.home), options) }
}
