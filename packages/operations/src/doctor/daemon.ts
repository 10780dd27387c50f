import { join } from "node:path"
import { ask } from "@lull/client/node"
import { isRecord, parseJson } from "@lull/core/internal"
import { readText } from "@lull/ledger/internal"
import { awaited } from "@lull/system"
import { type Check, finding } from "./check.ts"

/** Nothing if none is listed, and no state if it does not answer. */
export async function askDaemon(home: string) {
  const listing = parseJson(readText(join(home, "run", "daemon.json")) ?? "")
  if (!isRecord(listing)) return undefined
  const address = { port: Number(listing.port), token: String(listing.token) }
  const state = await awaited(ask(address, "GET /api/state", undefined)).catch(() => undefined)
  return { listing, state: state?.why ? state : undefined }
}

export const daemonCheck: Check = {
  name: "daemon",
  run: async ({ home, now }) => {
    const daemon = await askDaemon(home)
    const mend = "lull daemon start"
    if (!daemon) return [finding("daemon", "off", "not running, so no break is offered", { mend })]
    const { listing, state } = daemon
    if (!state) return [finding("daemon", "warn", "it does not answer, so no break is offered", { mend })]
    const running = `version ${listing.version} runs on port ${listing.port}`
    return state.why.hasSurface || state.paused
      ? [finding("daemon", "ok", running, { lastWorkedAt: now })]
      : [
          finding("daemon", "warn", `${running}, and has nowhere to show a notice`, {
            mend: "prompt an agent in a terminal, or restart it from your desktop",
          }),
        ]
  },
}
