import { BANDS, eachBand, isRecord, parseJson } from "@lull/core/internal"
import type { Layout } from "../signal.ts"
import { openFeed } from "./feed.ts"
import { isPower, labelOf, type Source, type SourceOptions, skipped } from "./source.ts"
import { listen } from "./udp.ts"

const OPENBCI_PORT = 12_345

const CYTON = { sampleRate: 250, range: [-187_500, 187_500] } as const
/** Twice what a Cyton has with its Daisy. */
const MAX_CHANNELS = 32
const TYPES: readonly unknown[] = ["timeSeriesRaw", "timeSeriesFilt", "bandPower"]

const isTable = (data: unknown): data is unknown[][] =>
  Array.isArray(data) && data.every((row) => Array.isArray(row) && row.length === data[0].length)

function bandsIn(row: readonly unknown[]) {
  const powers = row.filter(isPower)
  return powers.length === BANDS.length && row.length === BANDS.length
    ? eachBand((band) => powers[BANDS.indexOf(band)] ?? 0)
    : null
}

/** The UDP stream of the OpenBCI GUI's networking widget. */
export const openBciSource =
  (options: SourceOptions): Source =>
  (emit, signal) => {
    const feed = openFeed(emit)
    const sampleRate = options.sampleRate || CYTON.sampleRate
    let layout: Layout | undefined

    function read(datagram: Buffer) {
      const message = parseJson(datagram.toString())
      if (!isRecord(message)) return emit(skipped("a junk datagram"))
      const { type, data } = message
      if (!TYPES.includes(type)) return emit(skipped("another data type: have the GUI send TimeSeriesRaw"))
      if (!isTable(data)) return emit(skipped("a junk datagram"))
      if (data.length === 0 || data.length > MAX_CHANNELS) return emit(skipped("a wrong number of channels"))
      if (layout?.channels.length !== data.length)
        layout = { ...CYTON, sampleRate, channels: data.map((_, index) => labelOf("", index)) }
      feed.layout(layout)
      feed.heard()
      if (type === "bandPower") {
        const reading = data.map(bandsIn)
        if (reading.includes(null)) emit(skipped("a value that is not a number"))
        return feed.bands(reading)
      }
      for (const at of data[0]?.keys() ?? []) feed.sample((channel) => data[channel]?.[at])
    }

    return listen({ ...options, port: options.port || OPENBCI_PORT }, read, emit, signal)
  }
