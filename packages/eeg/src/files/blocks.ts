import type { Layout, Piece } from "../signal.ts"
import { NOT_A_NUMBER } from "./source.ts"

const BLOCK_SAMPLES = 512
/** Timestamps come in bursts and are corrected in steps. Only a longer silence is a dropout. */
const DROPOUT_SECONDS = 10
/** A longer jump is a clock that was set. */
const MAX_DROPOUT_SECONDS = 86_400

/** Gathers single samples into pieces, and turns a dropout into a gap. */
export function blocksOf({ channels, sampleRate }: Layout) {
  const fresh = () => channels.map(() => new Float64Array(BLOCK_SAMPLES))
  const ready: Piece[] = []
  let data = fresh()
  let filled = 0
  let last = Number.NaN

  function flush() {
    if (filled > 0) ready.push({ kind: "samples", data: data.map((each) => each.subarray(0, filled)) })
    data = fresh()
    filled = 0
  }

  return {
    /** `seconds` is NaN for a sample without a time. */
    add(seconds: number, valueAt: (channel: number) => number) {
      if (seconds - last > DROPOUT_SECONDS && seconds - last < MAX_DROPOUT_SECONDS) {
        flush()
        ready.push({ kind: "gap", seconds: seconds - last - 1 / sampleRate })
      }
      last = Number.isFinite(seconds) ? seconds : last + 1 / sampleRate
      let sum = 0
      for (let channel = 0; channel < data.length; channel++) {
        const [samples, value] = [data[channel], valueAt(channel)]
        if (samples) samples[filled] = value
        sum += value
      }
      if (!Number.isFinite(sum)) ready.push(NOT_A_NUMBER)
      if (++filled === BLOCK_SAMPLES) flush()
    },
    take: () => ready.splice(0),
    end() {
      flush()
      return ready.splice(0)
    },
  }
}
