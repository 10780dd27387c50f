import { request } from "node:http"
import { isRecord, parseJson, SECOND_MS } from "@lull/core/internal"
import { type LedgerFailed, onDisk } from "@lull/ledger/internal"
import * as Effect from "effect/Effect"
import { headersOf, LOOPBACK } from "../address.ts"
import { type Listing, listingPath, readListing } from "./listing.ts"

/** A daemon answers in milliseconds, even on a busy machine well within this. */
const ANSWER_MS = 2 * SECOND_MS

export type Running = Listing & { readonly startedAt: number }

/** The body of the answer, or undefined if the connection fails. `fetch` would take far longer to load. */
export const call = (listing: Listing, method: "GET" | "POST", path: string, payload?: object) =>
  Effect.async<string | undefined>((resume, signal) => {
    const headers = { ...headersOf(listing), ...(payload && { "content-type": "application/json" }) }
    const options = { host: LOOPBACK, port: listing.port, method, path, headers }
    const fail = () => resume(Effect.succeed(undefined))
    request({ ...options, agent: false, signal }, (response) => {
      let body = ""
      response
        .on("data", (chunk) => {
          body += chunk
        })
        .on("end", () => resume(Effect.succeed(body)))
        .on("error", fail)
    })
      .on("error", fail)
      .end(payload && JSON.stringify(payload))
  }).pipe(Effect.timeout(ANSWER_MS))

function isOwnProcess(pid: number): boolean {
  try {
    return process.kill(pid, 0)
  } catch {
    return false
  }
}

/**
 * A pid alone proves nothing, since another process may have it by now: the daemon must answer to it.
 * "silent" is one that holds its port and says nothing, because it is starting, suspended or hung.
 */
export const probe = (listing: Listing): Effect.Effect<Running | "gone" | "silent"> =>
  Effect.gen(function* () {
    const body = isOwnProcess(listing.pid) ? yield* call(listing, "GET", "/api/health") : undefined
    const health = parseJson(body ?? "")
    return isRecord(health) && health.pid === listing.pid && typeof health.startedAt === "number"
      ? { ...listing, startedAt: health.startedAt }
      : ("gone" as const)
  }).pipe(Effect.orElseSucceed(() => "silent" as const))

export const listedIn = (home: string) => onDisk(home, () => readListing(listingPath(home)))

/** The daemon of this home, if one answers. */
export const findDaemon = (home: string): Effect.Effect<Running | undefined, LedgerFailed> =>
  Effect.gen(function* () {
    const listing = yield* listedIn(home)
    const found = listing && (yield* probe(listing))
    return typeof found === "object" ? found : undefined
  })
