import { checkForecast } from "@lull/core/internal"
import { eventsByDay } from "@lull/ledger/internal"
import { loadHistory, type Trial } from "./history.ts"
import type { Host } from "./host.ts"
import { catchUp } from "./import.ts"
import { currentSettings } from "./settings.ts"

async function prepare(host: Host, trial: Trial) {
  const settings = currentSettings(host, trial.overrides)
  await catchUp(host, settings)
  return { settings, now: trial.at ?? host.now() }
}

/** How long the working agents will leave you alone, or null if none works. */
export async function currentForecast(host: Host, trial: Trial) {
  const { settings } = await prepare(host, trial)
  return loadHistory(host, settings, trial).view.forecast
}

/** How well the forecast would have done on the whole ledger. */
export async function scoreForecast(host: Host, trial: Trial) {
  const options = await prepare(host, trial)
  return checkForecast(eventsByDay(host.home), options)
}
