import { type Band, type Bands, eachBand } from "@lull/core"

/** In Hz. The lower edge belongs to the band, and the upper does not. */
export const BAND_EDGES: Readonly<Record<Band, readonly [low: number, high: number]>> = {
  delta: [1, 4],
  theta: [4, 8],
  alpha: [8, 13],
  beta: [13, 30],
  gamma: [30, 45],
}
const MAINS_HZ = [50, 60]
const MAINS_WIDTH_HZ = 1

export type Spectrum = { readonly bands: Bands; readonly mains: number }
type Bin = { k: number; hz: number; cos: Float64Array; sin: Float64Array; power: number }

const table = (length: number, at: (n: number) => number) => new Float64Array(length).map((_, n) => at(n))
const isNear = (hz: number, mains: number) => Math.abs(hz - mains) <= MAINS_WIDTH_HZ

function taper(samples: Float64Array, from: number, window: Float64Array, into: Float64Array) {
  let sum = 0
  for (let n = 0; n < window.length; n++) sum += samples[from + n] ?? 0
  const mean = sum / window.length
  for (let n = 0; n < window.length; n++) into[n] = ((samples[from + n] ?? 0) - mean) * (window[n] ?? 0)
}

/** A bin of an even size repeats, or only changes sign, after half the segment. So the halves are added. */
function halve(segment: Float64Array, sign: number, into: Float64Array) {
  for (let n = 0; n < into.length; n++) into[n] = (segment[n] ?? 0) + sign * (segment[n + into.length] ?? 0)
  return into
}

/** Cosines and sines mirror about the middle, so each pair of samples needs one product. */
function mirror(values: Float64Array, sign: number, even: Float64Array, odd: Float64Array) {
  for (let n = 0; n < even.length; n++) {
    const far = n === 0 || 2 * n === values.length ? 0 : sign * (values[values.length - n] ?? 0)
    even[n] = (values[n] ?? 0) + far
    odd[n] = (values[n] ?? 0) - far
  }
}

function addPowers(bins: readonly Bin[], even: Float64Array, odd: Float64Array) {
  const { length } = even
  for (const bin of bins) {
    const { cos, sin } = bin
    let real = 0
    let imaginary = 0
    for (let n = 0; n < length; n++) {
      real += (even[n] ?? 0) * (cos[n] ?? 0)
      imaginary += (odd[n] ?? 0) * (sin[n] ?? 0)
    }
    bin.power += real * real + imaginary * imaginary
  }
}

/**
 * Welch's method, with Hann segments of one second that overlap by half. Only the bins that count are
 * worked out, straight from the DFT, so that no rate needs padding.
 */
export function welch(sampleRate: number): (samples: Float64Array) => Spectrum {
  const size = Math.max(2, Math.round(sampleRate))
  const step = size - Math.floor(size / 2)
  const window = table(size, (n) => 0.5 - 0.5 * Math.cos((2 * Math.PI * n) / size))
  const scale = 1 / (size * window.reduce((sum, w) => sum + w * w, 0))
  const isEven = size % 2 === 0
  const segment = new Float64Array(size)
  const half = new Float64Array(Math.floor(size / 2))
  const even = new Float64Array(Math.floor((isEven ? half.length : size) / 2) + 1)
  const odd = new Float64Array(even.length)
  const bins: Bin[] = []
  for (let k = 1; 2 * k <= size; k++) {
    const hz = (k * sampleRate) / size
    if (hz >= BAND_EDGES.gamma[1] && !MAINS_HZ.some((mains) => isNear(hz, mains))) continue
    const wave = (of: (angle: number) => number) =>
      table(even.length, (n) => of((2 * Math.PI * ((k * n) % size)) / size))
    bins.push({ k, hz, cos: wave(Math.cos), sin: wave(Math.sin), power: 0 })
  }
  const where = (test: (bin: Bin) => boolean) => bins.filter(test)
  const groups = isEven
    ? [1, -1].map((sign) => ({ sign, bins: where(({ k }) => (-1) ** k === sign) }))
    : [{ sign: 1, bins }]
  const inBand = new Map(
    Object.entries(BAND_EDGES).map(([band, [low, high]]) => [
      band,
      where(({ hz }) => hz >= low && hz < high),
    ]),
  )
  const inMains = MAINS_HZ.map((mains) => where(({ hz }) => isNear(hz, mains)))

  return (samples) => {
    for (const bin of bins) bin.power = 0
    let segments = 0
    for (let from = 0; from + size <= samples.length; from += step, segments++) {
      taper(samples, from, window, segment)
      for (const group of groups) {
        mirror(isEven ? halve(segment, group.sign, half) : segment, group.sign, even, odd)
        addPowers(group.bins, even, odd)
      }
    }
    // Every bin but the last possible one stands for its negative frequency too.
    const powerOf = (some: readonly Bin[] = []) =>
      (some.reduce((sum, { k, power }) => sum + (2 * k === size ? power : 2 * power), 0) * scale) / segments
    return { bands: eachBand((band) => powerOf(inBand.get(band))), mains: Math.max(...inMains.map(powerOf)) }
  }
}
