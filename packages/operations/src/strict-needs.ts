import { duration, MINUTE_MS, SECOND_MS, type Settings } from "@lull/core/internal"
import { createVerifier } from "@lull/verifier"
import { listBrowsers } from "./browsers.ts"
import type { Caller } from "./caller.ts"

/** Asks Ollama whether it has the model. */
export async function modelReadiness({ env }: Caller, { verifier: { model, timeoutSeconds } }: Settings) {
  const verifier = createVerifier({ host: env.OLLAMA_HOST, model, timeoutMs: timeoutSeconds * SECOND_MS })
  return { ...(await verifier.ready()), model }
}

type Needs = {
  readonly isPaired: boolean
  readonly judging: { readonly message?: string | null } | null
  readonly walkMs: number
}

export const strictLacks = ({ isPaired, judging, walkMs }: Needs) => [
  ...(isPaired ? [] : ["The extension is not paired. `lull browser pair` gives a code."]),
  ...(judging?.message
    ? [`No model is ready, so a lock asks for a walk of ${duration(walkMs)}. ${judging.message}`]
    : []),
]

/** What is missing for strict mode, once it is turned on. */
export async function strictNotes(caller: Caller, settings: Settings) {
  if (!settings.strict.enabled) return []
  const [isPaired, judging] = [listBrowsers(caller).length > 0, await modelReadiness(caller, settings)]
  return strictLacks({ isPaired, judging, walkMs: settings.strict.walkMinutes * MINUTE_MS })
}
