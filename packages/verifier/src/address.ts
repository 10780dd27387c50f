import { isIPv6 } from "node:net"

const OLLAMA_PORT = "11434"
const SCHEME_PORTS: Record<string, string> = { http: "80", https: "443" }
/** One variable serves the server and its clients, so it may say "listen everywhere". */
const LOOPBACK_FOR: Record<string, string> = { "": "127.0.0.1", "0.0.0.0": "127.0.0.1", "[::]": "[::1]" }

const isPort = (text: string) => /^\d+$/.test(text) && Number(text) <= 65535

/**
 * The server's address by the rules of Ollama's own command, or null. The npm client's rules differ: it takes
 * a bare host for port 80, and throws at a bare IPv6 address.
 */
export function addressOf(host = ""): URL | null {
  const text = host
    .trim()
    .replace(/^["']+|["']+$/g, "")
    .trim()
  const [, given, authority = "", path = ""] = /^(?:([^/]*):\/\/)?([^/]*)(.*)$/s.exec(text) ?? []
  const scheme = given?.toLowerCase()
  const usualPort = scheme === undefined ? OLLAMA_PORT : SCHEME_PORTS[scheme]
  const [, name = "", port = ""] = isIPv6(authority)
    ? [authority, `[${authority}]`]
    : (/^(\[.*\]|[^:]*)(?::([^:]*))?$/.exec(authority) ?? [authority, authority])
  const url = `${scheme ?? "http"}://${LOOPBACK_FOR[name] ?? name}:${isPort(port) ? port : usualPort}${path}`
  const address = usualPort && URL.canParse(url) ? new URL(url) : null
  return address?.username === "" ? address : null
}
