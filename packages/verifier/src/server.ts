import { Ollama } from "ollama/browser"
import { fieldOf, oneLine } from "./answer.ts"

/** Many times the longest reply, which is a model's description with its licence. */
const MAX_REPLY_BYTES = 8 * 1024 * 1024

async function textOf({ body }: Response) {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()]
  let [text, bytes] = ["", 0]
  for (let piece = await reader?.read(); piece?.value; piece = await reader?.read()) {
    bytes += piece.value.length
    if (bytes > MAX_REPLY_BYTES) {
      await reader?.cancel()
      throw new SyntaxError("too long a reply")
    }
    text += decoder.decode(piece.value, { stream: true })
  }
  return text
}

/** The client reads a reply of any size, and prints to stdout when an error is not as Ollama words one. */
async function fetchJson(...[input, init]: Parameters<typeof fetch>) {
  const response = await fetch(input, init)
  const [text, { ok, status }] = [await textOf(response), response]
  const reply: unknown = JSON.parse(text)
  if (!ok && typeof fieldOf(reply, "error") !== "string") throw new SyntaxError(`status ${status}`)
  return new Response(text, { status, headers: { "content-type": "application/json" } })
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
