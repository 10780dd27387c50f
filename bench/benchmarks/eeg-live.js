import assert from "node:assert/strict"
import { createSocket } from "node:dgram"
import { once } from "node:events"
import { setTimeout as pause } from "node:timers/promises"
import { timeNode } from "../harness/child.js"
import { tempDir } from "../harness/temp.js"
import { LULL } from "../history/readers.js"
import { cpuMs, row } from "./daemon.js"

/** V8 compiles the busy code and tidies its heap within this. */
const SETTLE_MS = 30_000
const MEASURED_MS = 60_000
const MAX_CPU_PERCENT = 1
/** A Muse hands over twelve samples at a time. */
const BURST = 12

const valuesAt = (n) =>
  [0, 1, 2, 3].map((channel) => 800 + 9 * Math.sin(n / 4 + channel) + 4 * Math.sin(n / 2))

function oscMessage(n) {
  const values = Buffer.alloc(16)
  for (const [channel, value] of valuesAt(n).entries()) values.writeFloatBE(value, 4 * channel)
  return Buffer.concat([Buffer.from("/muse/eeg\0\0\0,ffff\0\0\0"), values])
}

function openBciMessage(samples) {
  const data = [0, 1, 2, 3].map((channel) => samples.map((n) => valuesAt(n)[channel]))
  return JSON.stringify({ type: "timeSeriesRaw", data })
}

const STREAMS = [
  { name: "OSC, a datagram a sample", args: ["osc"], datagramsOf: (samples) => samples.map(oscMessage) },
  {
    name: "OpenBCI, twelve samples a datagram",
    args: ["openbci", "--rate", "256", "--channels", "0,1"],
    datagramsOf: (samples) => [openBciMessage(samples)],
  },
]

async function boundSocket() {
  const socket = createSocket("udp4").bind(0, "127.0.0.1")
  await once(socket, "listening")
  return socket
}

async function measure({ name, args, datagramsOf }) {
  const options = { home: tempDir(), env: { PATH: tempDir() } }
  const lull = async (...words) => JSON.parse((await timeNode([LULL, ...words, "--json"], options)).stdout)
  const [sender, spare] = [await boundSocket(), await boundSocket()]
  const { port } = spare.address()
  spare.close()
  const startedAt = performance.now()
  let sent = 0
  const timer = setInterval(() => {
    while (sent + BURST <= 0.256 * (performance.now() - startedAt)) {
      const samples = Array.from({ length: BURST }, () => sent++)
      for (const datagram of datagramsOf(samples)) sender.send(datagram, port, "127.0.0.1")
    }
  }, 10)
  try {
    const { pid } = await lull("daemon", "start")
    await lull("eeg", "connect", ...args, "--port", `${port}`)
    await pause(SETTLE_MS)
    const [{ epochs }, before] = [await lull("eeg", "status"), cpuMs(pid)]
    await pause(MEASURED_MS)
    const percent = (100 * (cpuMs(pid) - before)) / MEASURED_MS
    const status = await lull("eeg", "status")
    assert.ok(status.epochs - epochs >= MEASURED_MS / 2000 - 2, "Epochs were lost.")
    assert.equal(status.reading.fit, 1)
    return row(`Daemon with 4 channels at 256 Hz (${name}), of a core`, percent, 2, "%", MAX_CPU_PERCENT)
  } finally {
    clearInterval(timer)
    sender.close()
    await lull("daemon", "stop")
  }
}

export async function eegLive() {
  if (process.platform !== "linux") return [{ what: "Live EEG: measured only on Linux" }]
  return await Promise.all(STREAMS.map(measure))
}
