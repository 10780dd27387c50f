import { join } from "node:path"
import { isRecord, parseJson, SECOND_MS } from "@lull/core/internal"
import { onDisk, readText } from "@lull/ledger/internal"
import * as Effect from "effect/Effect"
import { type Check, finding } from "./check.ts"

const ANSWER_MS = 2 * SECOND_MS

/** What the listed daemon says of the present, if it answers. */
const ask = ({ port, token }: Readonly<Record<string, unknown>>) =>
  Effect.tryPromise(async (signal) => {
    const headers = { authorization: `Bearer ${token}` }
    const response = await fetch(`http://127.0.0.1:${Number(port)}/api/state`, { headers, signal })
    return parseJson(await response.text())
  }).pipe(
    Effect.timeout(ANSWER_MS),
    Effect.orElseSucceed(() => undefined),
  )

export const daemonCheck: Check = {
  name: "daemon",
  run: ({ home, now }) =>
    Effect.gen(function* () {
      const listing = parseJson((yield* onDisk(home, () => readText(join(home, "run", "daemon.json")))) ?? "")
      const mend = "lull daemon start"
      if (!isRecord(listing))
        return [finding("daemon", "off", "not running, so no break is offered", { mend })]
      const state = yield* ask(listing)
      if (!isRecord(state) || !isRecord(state.why)) {
        return [finding("daemon", "warn", "it does not answer, so no break is offered", { mend })]
      }
      const running = `version ${listing.version} runs on port ${listing.port}`
      if (state.why.hasSurface || state.paused)
        return [finding("daemon", "ok", running, { lastWorkedAt: now })]
      return [
        finding("daemon", "warn", `${running}, and has nowhere to show a notice`, {
          mend: "restart it from your desktop, or use the status line alone: lull config set notices.popups false",
        }),
      ]
    }),
}
