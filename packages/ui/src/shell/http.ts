import { linesOf, refusalIn, stateInLine } from "@lull/client/plain"
import { isRecord, parseJson, SECOND_MS } from "@lull/core/internal"
import type { Backend } from "./backend.ts"

const RETRY_MS = SECOND_MS
/** Often enough for the activity clock, whose signs last a minute. */
const SIGN_EVERY_MS = 20 * SECOND_MS
const TOKEN = "lull.token"

/** Storage can be turned off, and then the token lasts as long as the page. */
function remembered(token?: string): string | undefined {
  try {
    if (token) localStorage.setItem(TOKEN, token)
    return localStorage.getItem(TOKEN) ?? undefined
  } catch {
    return token
  }
}

/** Trades the link's one-time code for the token, and takes the code out of the address bar and the history. */
async function logIn(): Promise<string | undefined> {
  const [, code, path = "now"] = /^#code=([\w-]+)(?:&view=([\w/-]+))?/.exec(location.hash) ?? []
  if (!code) return remembered()
  history.replaceState(null, "", `#/${path}`)
  const request = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ code }),
  }
  const answer = parseJson(
    await fetch("/login", request).then(
      (response) => response.text(),
      () => "",
    ),
  )
  return remembered(isRecord(answer) && typeof answer.token === "string" ? answer.token : undefined)
}

const queryOf = (input: object = {}) =>
  new URLSearchParams(
    Object.entries(input).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]])),
  )

/** The daemon that served this page. While the page can be seen, it is a place for notices. */
export function httpBackend(): Backend {
  const instance = `page-${crypto.randomUUID()}`
  let token = logIn()
  const headers = async () => ({
    authorization: `Bearer ${(await token) ?? remembered()}`,
    "content-type": "application/json",
  })

  const call: Backend["call"] = async (route, input, signal) => {
    const [method = "", path = ""] = route.split(" ")
    // A break's end is also sent from a page that is closing.
    const request =
      method === "GET"
        ? { signal: signal ?? null }
        : { method, body: JSON.stringify(input ?? {}), keepalive: true }
    const url = method === "GET" ? `${path}?${queryOf(input)}` : path
    const response = await fetch(url, { ...request, headers: await headers() }).catch(() => {
      throw new Error("The daemon does not answer.")
    })
    if (response.ok) return response.json()
    const answer = parseJson(await response.text())
    throw new Error(refusalIn(answer) ?? `The daemon answered ${response.status}.`)
  }

  const follow: Backend["follow"] = (listener) => {
    const stopped = new AbortController()
    let connection = new AbortController()
    let signAt = -Infinity

    async function listen(signal: AbortSignal) {
      const query = queryOf(document.hidden ? {} : { surface: "browser", instance })
      const response = await fetch(`/api/state/stream?${query}`, { headers: await headers(), signal })
      if (response.status === 401) return "locked"
      if (!response.ok || !response.body) return "gone"
      for await (const line of linesOf(response.body)) {
        const state = stateInLine(line)
        if (state) listener("up", state)
      }
      return "gone"
    }

    async function keepListening() {
      while (!stopped.signal.aborted) {
        connection = new AbortController()
        const link = await listen(connection.signal).catch(() => "gone" as const)
        if (connection.signal.aborted) continue
        listener(link)
        // Another tab may be given a new token.
        if (link === "locked") token = Promise.resolve(undefined)
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      }
    }

    function sign() {
      if (performance.now() - signAt < SIGN_EVERY_MS) return
      signAt = performance.now()
      call("POST /api/events", {
        events: [{ type: "user.acted", at: Date.now(), surface: "browser", instance }],
      }).catch(() => {})
    }

    function relink() {
      if (!location.hash.startsWith("#code=")) return
      token = logIn()
      connection.abort()
    }

    const options = { signal: stopped.signal, passive: true }
    document.addEventListener("visibilitychange", () => connection.abort(), options)
    addEventListener("hashchange", relink, options)
    for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, sign, options)
    void keepListening()
    return () => {
      stopped.abort()
      connection.abort()
    }
  }

  return { call, follow }
}
