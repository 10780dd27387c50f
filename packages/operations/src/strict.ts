import { appendNow } from "./breaks.ts"
import { listBrowsers } from "./browsers.ts"
import { changeSetting } from "./config.ts"
import type { Trial } from "./history.ts"
import type { Host } from "./host.ts"
import { currentSettings } from "./settings.ts"
import { currentStatus } from "./status.ts"
import { modelReadiness } from "./strict-needs.ts"

export type StrictStatus = Awaited<ReturnType<typeof currentStrict>>

/** How strict mode stands, and what it lacks. */
export async function currentStrict(host: Host, trial: Trial = {}) {
  const settings = currentSettings(host, trial.overrides)
  const { strict, now, zone, paused } = await currentStatus(host, trial)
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
    isPaired: listBrowsers(host).length > 0,
    judging: enabled ? await modelReadiness(host, settings) : null,
  }
}

export const setStrict = (host: Host, isOn: boolean) =>
  changeSetting(host, { key: "strict.enabled", value: isOn })

/** Not in a lock, which it would lift at no cost. */
export async function askForTrial(host: Host) {
  if (!currentSettings(host).strict.enabled)
    throw new Error("Strict mode is off. `lull strict on` begins with a trial run.")
  if ((await currentStatus(host, {})).strict.lock)
    throw new Error("The browser is covered now. Ask again once that lock is over.")
  appendNow(host, (at) => ({ type: "strict.switched", at, isOn: true }))
}
