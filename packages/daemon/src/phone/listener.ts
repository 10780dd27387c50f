import { once } from "node:events"
import type { RequestListener } from "node:http"
import { createServer } from "node:https"
import { isRecord, SECOND_MS } from "@lull/core/internal"
import { isOwn, lanAddress } from "./address.ts"
import { certificateFor, suits } from "./certificate.ts"

const MAX_CONNECTIONS = 32
const GREETING_MS = 10 * SECOND_MS
/** For a whole request, so an upload that stalls gives way to the next. */
const REQUEST_MS = 30 * SECOND_MS

type Wanted = { readonly address: string; readonly port: number }
export type Listening = { readonly origin: string } | { readonly fault: string }

const NO_NETWORK =
  "This machine is on no local network that a phone can reach. Join one, or set strict.address."

function faultOf(error: unknown, { address, port }: Wanted): string {
  const code = isRecord(error) ? (error.code ?? error.name) : error
  const isListen = isRecord(error) && error.syscall === "listen"
  if (!isListen)
    return `The phone page's certificate could not be made (${code}). Run \`lull daemon stop\` and start it again.`
  return code === "EADDRNOTAVAIL"
    ? `${address} is no address of this machine. Change strict.address.`
    : `The phone page cannot listen on port ${port} (${code}). Change ports.phone.`
}

/** An HTTPS server on one address, which moves when the settings or the network do. */
export function listener(home: string, folder: string, answer: RequestListener) {
  let open: (Wanted & { readonly pem: string; readonly origin: string; close(): void }) | undefined

  function close() {
    open?.close()
    open = undefined
  }

  async function listen({ address, port }: Wanted) {
    const pem = await certificateFor(address, home, folder)
    const limits = {
      handshakeTimeout: GREETING_MS,
      headersTimeout: GREETING_MS,
      requestTimeout: REQUEST_MS,
      connectionsCheckingInterval: GREETING_MS,
    }
    const server = createServer({ key: pem, cert: pem, ...limits }, answer)
    server.maxConnections = MAX_CONNECTIONS
    await once(server.listen(port, address), "listening")
    // A connection that could not be accepted must not end the daemon.
    server.on("error", () => {})
    const bound = server.address()
    const origin = `https://${address}:${isRecord(bound) ? bound.port : port}`
    return { address, port, pem, origin, close: () => server.close().closeAllConnections() }
  }

  /** One call at a time. */
  async function ensure({ address: chosen, port }: Wanted): Promise<Listening> {
    const address = chosen || lanAddress()
    const isSame = open?.address === address && open?.port === port
    if (open && isSame && isOwn(open.address) && suits(open.pem, open.address)) return { origin: open.origin }
    close()
    if (!address) return { fault: NO_NETWORK }
    try {
      open = await listen({ address, port })
      return { origin: open.origin }
    } catch (error) {
      return { fault: faultOf(error, { address, port }) }
    }
  }

  return { ensure, close }
}
