import { readFileSync } from "node:fs"
import { get } from "node:http"
import { homedir } from "node:os"
import { join } from "node:path"
import { type Bands, eachBand, isRecord, parseJson, SECOND_MS } from "@lull/core/internal"
import WebSocket from "ws"
import { openFeed } from "./feed.ts"
import { type Emit, isChannelCount, isPower, LOOPBACK, labelOf, type Source, skipped } from "./source.ts"

/** Of a release, and of a development build. */
const PORTS = [18_444, 18_445]
const PATIENCE_MS = 3 * SECOND_MS
const MAX_FRAME_BYTES = 1024 * 1024
/** A layout needs one, though powers come without samples. */
const NOMINAL_RATE = 256
const NO_CONTACT: readonly unknown[] = ["poor", "nosignal"]

type Env = Readonly<Record<string, string | undefined>>

function readToken(env: Env): string {
  const home = env.HOME || homedir()
  const folders = [env.XDG_CONFIG_HOME, join(home, ".config"), join(home, "Library/Application Support")]
  for (const folder of [...folders, env.APPDATA]) {
    try {
      const token = folder && readFileSync(join(folder, "skill/daemon/auth.token"), "utf8").trim()
      if (token && /^[!-~]+$/.test(token)) return token
    } catch {
      // Each system has only one of the folders.
    }
  }
  throw new Error("NeuroSkill's token (skill/daemon/auth.token) was not found. Start NeuroSkill once.")
}

const answers = (port: number, signal: AbortSignal) =>
  new Promise<boolean>((resolve) => {
    const options = { host: LOOPBACK, port, path: "/healthz", agent: false, timeout: PATIENCE_MS, signal }
    const request = get(options, (response) => {
      resolve(response.statusCode === 200)
      response.destroy()
    })
    request.on("timeout", () => request.destroy()).on("error", () => resolve(false))
  })

async function findPort(ports: readonly number[], signal: AbortSignal) {
  for (const port of ports) if (await answers(port, signal)) return port
  throw new Error(`NeuroSkill does not answer on port ${ports.join(" or ")}. Start it, or give its --port.`)
}

function bandsIn(channel: Readonly<Record<string, unknown>>): Bands | null {
  const bands = eachBand((band) => (isPower(channel[band]) ? channel[band] : Number.NaN))
  return Object.values(bands).every(isPower) ? bands : null
}

export function frameReader(emit: Emit) {
  const feed = openFeed(emit)
  let qualities: readonly unknown[] = []
  return (text: string) => {
    const frame = parseJson(text)
    if (!isRecord(frame)) return emit(skipped("a junk frame"))
    const { quality, channels } = isRecord(frame.payload) ? frame.payload : { quality: null, channels: null }
    if (frame.type === "SignalQuality" && Array.isArray(quality)) qualities = quality
    if (frame.type !== "EegBands") return
    if (!Array.isArray(channels) || !channels.every(isRecord)) return emit(skipped("a junk frame"))
    if (!isChannelCount(channels.length)) return emit(skipped("a wrong number of channels"))
    const reading = channels.map(bandsIn)
    if (reading.includes(null)) emit(skipped("a value that is not a number"))
    const names = channels.map(({ channel }, index) => labelOf(channel, index))
    feed.layout({ sampleRate: NOMINAL_RATE, channels: names })
    feed.heard()
    feed.bands(reading.map((bands, index) => (NO_CONTACT.includes(qualities[index]) ? null : bands)))
  }
}

/** NeuroSkill's own powers. Its token is read for each connection, and goes only to this machine. */
export const neuroSkillSource =
  ({ env, ports = PORTS }: { readonly env: Env; readonly ports?: readonly number[] | undefined }): Source =>
  async (emit, signal) => {
    const headers = { authorization: `Bearer ${readToken(env)}` }
    const url = `ws://${LOOPBACK}:${await findPort(ports, signal)}/v1/events`
    signal.throwIfAborted()
    const socket = new WebSocket(url, { headers, maxPayload: MAX_FRAME_BYTES, handshakeTimeout: PATIENCE_MS })
    const read = frameReader(emit)
    signal.addEventListener("abort", () => socket.terminate())
    await new Promise<void>((_, reject) => {
      const fail = (message: string) => reject(new Error(message))
      socket.on("message", (data) => read(data.toString()))
      socket.on("unexpected-response", (_request, { statusCode }) =>
        fail(`NeuroSkill refused its own token (status ${statusCode}). Restart NeuroSkill.`),
      )
      socket.on("error", ({ code }: NodeJS.ErrnoException) => {
        if (code?.startsWith("WS_ERR")) emit(skipped("a junk frame"))
        fail("The connection to NeuroSkill broke.")
      })
      socket.on("close", () => fail("NeuroSkill closed the connection."))
    })
  }
