import { readFileSync } from "node:fs"
import { Agent, type IncomingMessage, request } from "node:http"
import { join } from "node:path"
import { headersOf, LOOPBACK } from "@lull/client/plain"
import { isRecord, parseJson } from "@lull/core/internal"

/** An agent of its own keeps the editor's proxy settings from sending the token anywhere else. */
const direct = new Agent()

/** Sends a request to the daemon that `run/daemon.json` names, and gives the answer as it begins. */
export function send(
  home: string,
  route: string,
  input: unknown,
  signal?: AbortSignal,
): Promise<IncomingMessage> {
  return new Promise((resolve, reject) => {
    const listing = parseJson(readFileSync(join(home, "run", "daemon.json"), "utf8"))
    if (!isRecord(listing) || typeof listing.port !== "number") throw new Error("run/daemon.json is damaged.")
    const [method = "", path = ""] = route.split(" ")
    const given = Object.entries(isRecord(input) ? input : {}).filter(
      ([, value]) => value !== undefined && value !== null,
    )
    const query =
      method === "GET"
        ? `?${new URLSearchParams(given.map(([name, value]): [string, string] => [name, String(value)]))}`
        : ""
    const headers = { ...headersOf({ token: String(listing.token) }), "content-type": "application/json" }
    request(
      {
        host: LOOPBACK,
        port: listing.port,
        method,
        path: path + query,
        headers,
        agent: direct,
        ...(signal && { signal }),
      },
      resolve,
    )
      .on("error", reject)
      .end(method === "GET" ? undefined : JSON.stringify(input ?? {}))
  })
}
