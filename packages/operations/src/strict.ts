import { appendNow } from "./breaks.ts"
import { listBrowsers } from "./browsers.ts"
import type { Caller } from "./caller.ts"
import { changeSetting } from "./config.ts"
import type { Trial } from "./history.ts"
import { currentSettings } from "./settings.ts"
import { currentStatus } from "./status.ts"
import { modelReadiness } from "./strict-needs.ts"

export type StrictStatus = Awaited<ReturnType<typeof currentStrict>>

/** How strict mode stands, and what it lacks. */
export async function currentStrict(caller: Caller, trial: Trial = {}) {
  const settings = currentSettings(caller, trial.overrides)
  const { strict, now, zone, paused } = await currentStatus(caller, trial)
  const { enabled } = settings.strict
  return {
    ...strict,
    // The ledger learns of the setting only from the daemon.
    ...(enabled
      ? strict.stage === "off" && { stage: "trial" as const }
      : { stage: "off" as const, lock: null }),
    now,
    zone,
    paused,
    isPaired: listBrowsers(caller).length > 0,
    judging: enabled ? await modelReadiness(caller, settings) : null,
  }
}

export const setStrict = (caller: Caller, isOn: boolean) =>
  changeSetting(caller, { key: "strict.enabled", value: isOn })

/** Not in a lock, which it would lift at no cost. */
export async function askForTrial(caller: Caller) {
  if (!currentSettings(caller).strict.enabled)
    throw new Error("Strict mode is off. `lull strict on` begins with a trial run.")
  if ((await currentStatus(caller, {})).strict.lock)
    throw new Error("The browser is covered now. Ask again once that lock is over.")
  appendNow(caller, (at) => ({ type: "strict.switched", at, isOn: true }))
}
