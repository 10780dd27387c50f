import { attempt } from "@lull/ledger/internal"
import { listBrowsers } from "../browsers.ts"
import type { Host } from "../host.ts"
import { currentSettings } from "../settings.ts"
import { modelReadiness } from "../strict-needs.ts"
import { type Check, finding } from "./check.ts"

/** Broken settings are another check's finding. */
function strictSettings(host: Host) {
  const settings = attempt(() => currentSettings(host))
  return settings?.strict.enabled ? settings : undefined
}

export const browserCheck: Check = {
  name: "browser",
  run: (_, host) => {
    const ids = listBrowsers(host).map(({ id }) => id)
    if (ids.length > 0) return [finding("browser", "ok", `paired: ${ids.join(", ")}`)]
    if (!strictSettings(host)) return []
    return [
      finding("browser", "warn", "none is paired, so strict mode covers nothing", {
        mend: "lull browser pair",
      }),
    ]
  },
}

export const modelCheck: Check = {
  name: "model",
  run: async ({ now }, host) => {
    const settings = strictSettings(host)
    if (!settings) return []
    const { model, message } = await modelReadiness(host, settings)
    return [
      message === null
        ? finding("model", "ok", `${model} is ready to judge photos`, { lastWorkedAt: now })
        : finding("model", "warn", `${message} Until then, a lock asks for a walk.`),
    ]
  },
}
