import { createSocket } from "node:dgram"
import { isIPv6 } from "node:net"
import { type Emit, EVERY_ADDRESS, LOOPBACK, type SourceOptions, skipped } from "./source.ts"

/** Hands each datagram to `read`. One that makes it throw is a counted skip. */
export const listen = (
  { host, lan, port }: SourceOptions & { readonly port: number },
  read: (datagram: Buffer) => void,
  emit: Emit,
  signal: AbortSignal,
) =>
  new Promise<void>((resolve, reject) => {
    const address = host || (lan ? EVERY_ADDRESS : LOOPBACK)
    const socket = createSocket({ type: isIPv6(address) ? "udp6" : "udp4", signal })
    socket.on("close", resolve).on("error", ({ code }: NodeJS.ErrnoException) => {
      const why =
        code === "EADDRINUSE"
          ? "another program has it. Close that, or give another --port"
          : `${code}. Check --host and --port`
      reject(new Error(`Could not listen on UDP port ${port} of ${address}: ${why}.`))
    })
    socket.on("message", (datagram) => {
      try {
        read(datagram)
      } catch {
        emit(skipped("a junk datagram"))
      }
    })
    socket.bind(port, address)
  })
