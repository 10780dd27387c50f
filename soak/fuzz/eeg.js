// Live sources hear only from stand-ins that are opened here, on the loopback.
import { createSocket } from "node:dgram"
import { once } from "node:events"
import { createServer } from "node:net"
import { join } from "node:path"
import { setTimeout } from "node:timers/promises"
import { defaultSettings } from "@lull/core"
import { createAnalyser, openRecording, RecordingInvalid } from "@lull/eeg"
import { createMonitor, lslSource, openBciSource, oscSource } from "@lull/eeg/live"
import { frameReader } from "../../packages/eeg/src/live/neuroskill.ts"
import { edf, museCsv, rows, xdf } from "../../packages/eeg/test/recordings.ts"
import { write } from "../../test/support/files.ts"

const LOOPBACK = "127.0.0.1"
const MAX_DATAGRAM_BYTES = 60_000
const signals = [{ label: "EEG Fp1", rate: 200 }]
const floats = (...values) => Buffer.from(Float32Array.from(values).buffer)

const files = (...samples) => ({
  samples,
  refusal: RecordingInvalid,
  async read(bytes, home) {
    const [{ pieces }, analyser] = [
      await openRecording(write(join(home, "recording"), bytes)),
      createAnalyser(),
    ]
    let why
    for await (const piece of pieces) {
      why ??= piece.why
      analyser.push(piece)
    }
    return why
  },
})

const newMonitor = () => createMonitor({ rules: defaultSettings.eeg, frontal: [], onMeasured() {} })
const skipsOf = (monitor) => Object.keys(monitor.status().skips)
const unlessHeard = (monitor) => (monitor.status().sampleRate ? undefined : "skipped")

async function boundSocket() {
  const socket = createSocket("udp4").bind(0, LOOPBACK)
  await once(socket, "listening")
  return socket
}

const datagrams = (source, ...samples) => ({
  samples,
  async read(bytes) {
    const [sender, placeholder] = [await boundSocket(), await boundSocket()]
    const [{ port }, monitor, stop] = [placeholder.address(), newMonitor(), new AbortController()]
    await new Promise((closed) => placeholder.close(closed))
    const listening = source({ port })(monitor.emit, stop.signal)
    // Once the junk that follows has been counted, the datagram has been read.
    while (skipsOf(monitor).length === 0) {
      await Promise.race([listening, setTimeout(1)])
      for (const datagram of [bytes.subarray(0, MAX_DATAGRAM_BYTES), "junk"])
        await new Promise((sent) => sender.send(datagram, port, LOOPBACK, sent))
    }
    stop.abort()
    sender.close()
    await listening
    return unlessHeard(monitor)
  },
})

const oscSample = Buffer.concat([
  Buffer.from("/muse/eeg\0\0\0,ffff\0\0\0"),
  floats(800, 801, 802, 803).swap32(),
])
const inBundle = (element) =>
  Buffer.concat([Buffer.from(`#bundle${"\0".repeat(8)}\x01\0\0\0`), Buffer.of(element.length), element])

const LSL_PARTING = "~~~"
const lslInfo =
  "<info><name>Muse</name><type>EEG</type><channel_count>1</channel_count><channel_format>float32</channel_format>" +
  "<nominal_srate>100</nominal_srate><uid>u</uid><desc><channels><channel><label>Fz</label></channel></channels></desc></info>"
const stamped = (time) =>
  Buffer.concat([Buffer.of(2), Buffer.from(Float64Array.of(time).buffer), floats(time % 7)])
const lslExchange = Buffer.concat([
  Buffer.from(
    `${lslInfo}${LSL_PARTING}LSL/110 200 OK\r\nByte-Order: 1234\r\nData-Protocol-Version: 110\r\n\r\n`,
  ),
  ...[123_456.789, 123_456.789, ...Array.from({ length: 300 }, (_, n) => n / 100)].map(stamped),
])

/** An outlet with this description and this feed. Its port is never changed, so no other program is asked. */
async function readLsl(bytes) {
  const parting = Math.max(0, bytes.indexOf(LSL_PARTING))
  const [info, feed] = [bytes.subarray(0, parting), bytes.subarray(parting + LSL_PARTING.length)]
  const outlet = createServer((socket) =>
    socket
      .on("error", () => {})
      .once("data", (request) => socket.end(request.includes("fullinfo") ? info : feed)),
  ).listen(0, LOOPBACK)
  await once(outlet, "listening")
  const [finder, monitor, stop] = [await boundSocket(), newMonitor(), new AbortController()]
  finder.on("message", (query, { port }) => {
    const head = `${query.toString().split(" ").at(-1)}<v4data_port>${outlet.address().port}</v4data_port>`
    finder.send(Buffer.concat([Buffer.from(head), info]).subarray(0, MAX_DATAGRAM_BYTES), port, LOOPBACK)
  })
  const emit = (piece) => (piece.kind === "skipped" ? stop.abort() : monitor.emit(piece))
  const why = await lslSource({ port: finder.address().port })(emit, stop.signal).catch(
    ({ message }) => message,
  )
  stop.abort()
  finder.close()
  outlet.close()
  return why === "The LSL stream has stopped." ? unlessHeard(monitor) : why
}

const bands = { channel: "AF7", delta: 1, theta: 2, alpha: 3, beta: 4, gamma: 5 }

export const EEG = {
  "eeg-tables": files(
    museCsv(3),
    [
      "%OpenBCI Raw EEG Data\n%Sample Rate = 250.0 Hz",
      ...rows(250, 3, (v) => `0${`, ${v}`.repeat(8)}, 0, 0, 0`),
    ].join("\n"),
    [
      "TimeStamp,RAW_TP9,RAW_AF7,RAW_AF8,RAW_TP10,AUX_RIGHT,Elements",
      ...rows(256, 3, (v, t) => `2024-03-02 14:30:0${Math.floor(t)}.000${`,${800 + Number(v)}`.repeat(5)}`),
    ].join("\n"),
  ),
  edf: files(
    edf({ signals }),
    edf({ signals, bytes: 3 }),
    edf({ signals, kind: "EDF+D", onsets: [0, 1, 5, 6] }),
  ),
  xdf: files(xdf()),
  osc: datagrams(oscSource, oscSample, inBundle(inBundle(oscSample))),
  openbci: datagrams(
    openBciSource,
    JSON.stringify({
      type: "timeSeriesRaw",
      data: [
        [1, 2],
        [3, 4],
      ],
    }),
    JSON.stringify({ type: "bandPower", data: [[1, 2, 3, 4, 5]] }),
  ),
  lsl: { samples: [lslExchange], read: readLsl },
  neuroskill: {
    samples: [
      JSON.stringify({ type: "EegBands", payload: { channels: [bands, { ...bands, channel: "AF8" }] } }),
    ],
    read(bytes) {
      const monitor = newMonitor()
      frameReader(monitor.emit)(bytes.toString())
      return skipsOf(monitor)[0]
    },
  },
}
