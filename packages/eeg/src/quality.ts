import { BANDS, type Bands, type Settings } from "@lull/core/internal"
import type { Layout } from "./signal.ts"

export type Fault = "missing" | "railed" | "flat" | "contact" | "blink" | "muscle"
export type Quality = "good" | Fault
export type QualityRules = Pick<
  Settings["eeg"],
  "flatPower" | "railedShare" | "contactGamma" | "blinkMicrovolts" | "muscleTimes"
>

/** The part of the amplifier's swing, at either end, that counts as its rail. */
const RAIL_SHARE = 0.005
const BLINK_SMOOTHING_SECONDS = 0.1
/** Five minutes: long beside a clenched jaw, and short enough to follow a headset that was moved. */
const MEDIAN_EPOCHS = 150

export const totalPower = (bands: Bands) => BANDS.reduce((sum, band) => sum + bands[band], 0)

export function railedShare(samples: Float64Array, range: Layout["range"]): number {
  if (!range) return 0
  const middle = (range[0] + range[1]) / 2
  const limit = (range[1] - middle) * (1 - RAIL_SHARE)
  let count = 0
  for (let n = 0; n < samples.length; n++) if (Math.abs((samples[n] ?? 0) - middle) >= limit) count++
  return count / samples.length
}

/** Peak to peak of the moving average, less its straight-line trend. */
export function slowSwing(sampleRate: number, length: number): (samples: Float64Array) => number {
  const width = Math.max(1, Math.round(sampleRate * BLINK_SMOOTHING_SECONDS))
  const sums = new Float64Array(length - width + 1)
  const middle = (sums.length - 1) / 2
  const spread = (sums.length * (sums.length ** 2 - 1)) / 12
  return (samples) => {
    let sum = 0
    let moment = 0
    for (let n = 0; n < width - 1; n++) sum += samples[n] ?? 0
    for (let n = 0; n < sums.length; n++) {
      sum += samples[n + width - 1] ?? 0
      sums[n] = sum
      moment += (n - middle) * sum
      sum -= samples[n] ?? 0
    }
    const slope = moment / spread
    let low = Infinity
    let high = -Infinity
    for (let n = 0; n < sums.length; n++) {
      const value = (sums[n] ?? 0) - slope * n
      if (value < low) low = value
      if (value > high) high = value
    }
    return (high - low) / width
  }
}

function placeOf(value: number, sorted: readonly number[]): number {
  let low = 0
  for (let high = sorted.length; low < high; ) {
    const middle = (low + high) >> 1
    if ((sorted[middle] ?? 0) < value) low = middle + 1
    else high = middle
  }
  return low
}

/** Adds a value, and gives the median of the latest ones. */
function runningMedian(): (value: number) => number {
  const latest: number[] = []
  const sorted: number[] = []
  return (value) => {
    latest.push(value)
    if (latest.length > MEDIAN_EPOCHS) sorted.splice(placeOf(latest.shift() ?? 0, sorted), 1)
    sorted.splice(placeOf(value, sorted), 0, value)
    return ((sorted[(sorted.length - 1) >> 1] ?? 0) + (sorted[sorted.length >> 1] ?? 0)) / 2
  }
}

export type Signs = { readonly railedShare: number; readonly swing: number; readonly hasContact: boolean }

/** Judges one channel's epochs in turn. It looks only back, so a file and a live stream agree. */
export function channelJudge(rules: QualityRules): (bands: Bands | null, signs: Signs) => Quality {
  const medianWith = runningMedian()
  return (bands, signs) => {
    if (!signs.hasContact) return "contact"
    if (!bands) return "missing"
    if (signs.railedShare > 0 && signs.railedShare >= rules.railedShare) return "railed"
    if (totalPower(bands) < rules.flatPower) return "flat"
    if (bands.gamma > rules.contactGamma) return "contact"
    const median = medianWith(bands.gamma)
    if (signs.swing > rules.blinkMicrovolts) return "blink"
    return bands.gamma > rules.muscleTimes * median ? "muscle" : "good"
  }
}
