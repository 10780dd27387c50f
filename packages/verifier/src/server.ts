import { Ollama } from "ollama/browser"
import { fieldOf, oneLine } from "./answer.ts"

/** The client prints to stdout when an error is not JSON, so such an answer never reaches it. */
async function fetchJson(...[input, init]: Parameters<typeof fetch>) {
  const response = await fetch(input, init)
  if (response.ok || response.headers.get("content-type")?.includes("application/json")) return response
  await response.body?.cancel()
  throw new SyntaxError(`status ${response.status}`)
}

/** The client cannot stop a single request, so each gets its own. No redirect may carry a photo elsewhere. */
export const clientOf = (address: URL, signal: AbortSignal) =>
  new Ollama({
    host: address.href,
    fetch: (input, init) => fetchJson(input, { ...init, signal, redirect: "error" }),
  })

/** What went wrong with a request, and the way out. */
export function explain(error: unknown, address: URL, model: string) {
  const status = fieldOf(error, "status_code")
  if (status === 404) return `Ollama does not have the model ${model}. Run: ollama pull ${model}`
  if (typeof status === "number")
    return `Ollama could not use ${model}: ${oneLine(String(fieldOf(error, "message")))}`
  if (error instanceof SyntaxError)
    return `What answers at ${address.origin} is not Ollama. Check OLLAMA_HOST.`
  return `Ollama does not answer at ${address.origin}. Start it with \`ollama serve\`, or set OLLAMA_HOST.`
}
