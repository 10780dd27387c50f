import {
  EXTENSION_STREAM,
  type ExtensionRequests,
  type ExtensionState,
  isExtensionState,
  LOOPBACK,
} from "@lull/client/plain"
import { isRecord, MINUTE_MS, parseJson, SECOND_MS } from "@lull/core/internal"

/** A daemon that hangs must not keep a button from working for longer than this. */
const ANSWER_MS = 5 * SECOND_MS
const SILENCE_MS = MINUTE_MS
const DATA = "data: "

export type Pairing = { readonly port: number; readonly token: string }

export type Answer =
  | { readonly is: "given"; readonly value: unknown }
  | { readonly is: "refused" | "unknown-token"; readonly message: string }
  | { readonly is: "unreachable" }

export const isPairing = (value: unknown): value is Pairing =>
  isRecord(value) && typeof value.port === "number" && typeof value.token === "string"

const call = ({ port, token }: Pairing, path: string, options: RequestInit) =>
  fetch(`http://${LOOPBACK}:${port}${path}`, {
    ...options,
    credentials: "omit",
    redirect: "error",
    headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) },
  })

export async function post<Name extends keyof ExtensionRequests>(
  pairing: Pairing,
  name: Name,
  body: ExtensionRequests[Name],
): Promise<Answer> {
  try {
    const options = { method: "POST", body: JSON.stringify(body), signal: AbortSignal.timeout(ANSWER_MS) }
    const response = await call(pairing, `/extension/${name}`, options)
    const value = parseJson(await response.text())
    if (response.ok) return { is: "given", value }
    if (response.status >= 500) return { is: "unreachable" }
    const message =
      isRecord(value) && typeof value.message === "string"
        ? value.message.replaceAll("`", '"')
        : `The daemon refused that, with status ${response.status}.`
    return { is: response.status === 401 ? "unknown-token" : "refused", message }
  } catch {
    return { is: "unreachable" }
  }
}

/** Follows the stream until it ends, and says why it did. */
export async function follow(
  pairing: Pairing,
  stop: AbortSignal,
  hear: (state: ExtensionState) => void,
): Promise<"unknown-token" | "unreachable"> {
  const silence = new AbortController()
  const watch = () => setTimeout(() => silence.abort(), SILENCE_MS)
  let watchdog = watch()
  try {
    const response = await call(pairing, EXTENSION_STREAM, {
      signal: AbortSignal.any([stop, silence.signal]),
    })
    if (response.status === 401) return "unknown-token"
    const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader()
    let rest = ""
    for (let read = await reader?.read(); read && !read.done; read = await reader?.read()) {
      clearTimeout(watchdog)
      watchdog = watch()
      const lines = (rest + read.value).split("\n")
      rest = lines.pop() ?? ""
      for (const line of lines) {
        const value = line.startsWith(DATA) && parseJson(line.slice(DATA.length))
        if (isExtensionState(value)) hear(value)
      }
    }
    return "unreachable"
  } catch {
    return "unreachable"
  } finally {
    clearTimeout(watchdog)
  }
}
