import {
  EXTENSION_STREAM,
  type ExtensionRequests,
  type ExtensionState,
  isExtensionState,
  LOOPBACK,
  linesOf,
  refusalIn,
  valueInLine,
} from "@lull/client/plain"
import { isRecord, MINUTE_MS, parseJson, SECOND_MS } from "@lull/core/internal"

/** A daemon that hangs must not keep a button from working for longer than this. */
const ANSWER_MS = 5 * SECOND_MS
const SILENCE_MS = MINUTE_MS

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
      refusalIn(value)?.replaceAll("`", '"') ?? `The daemon refused that, with status ${response.status}.`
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
    if (!response.body) return "unreachable"
    for await (const line of linesOf(response.body)) {
      clearTimeout(watchdog)
      watchdog = watch()
      const value = valueInLine(line)
      if (isExtensionState(value)) hear(value)
    }
    return "unreachable"
  } catch {
    return "unreachable"
  } finally {
    clearTimeout(watchdog)
  }
}
