import { attempt } from "@lull/ledger/internal"
import { listBrowsers } from "../browsers.ts"
import type { Caller } from "../caller.ts"
import { currentSettings } from "../settings.ts"
import { modelReadiness } from "../strict-needs.ts"
import { type Check, finding } from "./check.ts"

/** Broken settings are another check's finding. */
function strictSettings(caller: Caller) {
  const settings = attempt(() => currentSettings(caller))
  return settings?.strict.enabled ? settings : undefined
}

export const browserCheck: Check = {
  name: "browser",
  run: (_, caller) => {
    const ids = listBrowsers(caller).map(({ id }) => id)
    if (ids.length > 0) return [finding("browser", "ok", `paired: ${ids.join(", ")}`)]
    if (!strictSettings(caller)) return []
    return [
      finding("browser", "warn", "none is paired, so strict mode covers nothing", {
        mend: "lull browser pair",
      }),
    ]
  },
}

export const modelCheck: Check = {
  name: "model",
  run: async ({ now }, caller) => {
    const settings = strictSettings(caller)
    if (!settings) return []
    const { model, message } = await modelReadiness(caller, settings)
    return [
      message === null
        ? finding("model", "ok", `${model} is ready to judge photos`, { lastWorkedAt: now })
        : finding("model", "warn", `${message} Until then, a lock asks for a walk.`),
    ]
  },
}
