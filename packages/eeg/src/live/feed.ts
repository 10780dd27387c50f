import { type Bands, meanBands, SECOND_MS } from "@lull/core/internal"
import type { Layout } from "../signal.ts"
import { type Emit, isSameLayout, skipped } from "./source.ts"

/** Samples are handed on in blocks of this length, since one at a time costs more than the analysis. */
const BLOCK_SECONDS = 0.25
/** A source's own powers are averaged over as long as an epoch. */
const BANDS_MS = 2 * SECOND_MS
/** Ten times what any source sends in that time. */
const MAX_READINGS = 500
/** Where a source gives no times, a silence this long is a gap. */
const SILENCE_MS = SECOND_MS

type Reading = readonly (Bands | null)[]

/** Turns single samples and readings into pieces. */
export function openFeed(emit: Emit, clock = () => performance.now()) {
  let layout: Layout | undefined
  let block: Float64Array[] = []
  let [size, filled] = [0, 0]
  let readings: Reading[] = []
  let [heardAt, readingsFrom] = [Number.NaN, 0]
  let lostSamples = 0

  function flush() {
    if (filled === 0) return
    emit({ kind: "samples", data: block.map((channel) => channel.slice(0, filled)) })
    filled = 0
  }

  function gap(seconds: number) {
    flush()
    readings = []
    emit({ kind: "gap", seconds })
  }

  return {
    gap,
    layout(next: Layout) {
      if (next === layout || isSameLayout(layout, next)) return
      flush()
      layout = next
      size = Math.ceil(next.sampleRate * BLOCK_SECONDS)
      block = next.channels.map(() => new Float64Array(size))
      readings = []
      emit({ kind: "layout", layout })
    },
    /** Call it as data arrives that has no time of its own. */
    heard(now = clock()) {
      if (now - heardAt > SILENCE_MS) gap((now - heardAt) / SECOND_MS)
      heardAt = now
    },
    sample(valueAt: (channel: number) => unknown) {
      let [index, known] = [0, 0]
      for (const channel of block) {
        const value = valueAt(index++)
        const isKnown = typeof value === "number" && Number.isFinite(value)
        channel[filled] = isKnown ? value : Number.NaN
        if (isKnown) known++
      }
      if (known < block.length) emit(skipped("a value that is not a number"))
      // One dead channel spoils only its own epochs.
      if (known === 0) return void lostSamples++
      if (lostSamples > 0) {
        const first = block.map((channel) => channel[filled] ?? Number.NaN)
        gap(lostSamples / (layout?.sampleRate ?? 1))
        for (const [at, channel] of block.entries()) channel[0] = first[at] ?? Number.NaN
        lostSamples = 0
      }
      if (++filled === size) flush()
    },
    /** Null stands for a channel with no contact, which spoils it for the whole epoch. */
    bands(reading: Reading) {
      const now = clock()
      if (readings.length === 0) readingsFrom = now
      if (readings.length < MAX_READINGS) readings.push(reading)
      if (now - readingsFrom < BANDS_MS) return
      const bands = reading.map((_, index) => meanBands(readings.flatMap((each) => each[index] ?? [])))
      const hasContact = reading.map((_, index) => readings.every((each) => each[index]))
      emit({ kind: "bands", seconds: BANDS_MS / SECOND_MS, bands, hasContact })
      readings = [reading]
      readingsFrom = now
    },
  }
}
