import fc from "fast-check"
import { expect, it } from "vitest"
import { createAnalyser, frontalChannels, measurementOf } from "../src/index.ts"
import { wave } from "./recordings.ts"

const layout = (sampleRate, channels = ["Fz"]) => ({
  kind: "layout",
  layout: { sampleRate, channels, range: [-1000, 1000] },
})
const samples = (...data) => ({ kind: "samples", data })
const analyse = (...pieces) => pieces.flatMap(createAnalyser().push)
const noise = (length) => Float64Array.from({ length }, (_, n) => 30 * Math.sin(n * n * 0.37))
const sum = (values) => values.reduce((all, value) => all + value, 0)

/** The definition, with no shortcut. */
function plainPower(signal, rate, low, high) {
  const size = Math.round(rate)
  const window = Array.from({ length: size }, (_, n) => 0.5 - 0.5 * Math.cos((2 * Math.PI * n) / size))
  const powers = []
  for (let from = 0; from + size <= signal.length; from += Math.ceil(size / 2)) {
    const part = signal.slice(from, from + size)
    const mean = sum(part) / size
    const along = (k, of) =>
      sum(part.map((x, n) => (x - mean) * window[n] * of((2 * Math.PI * k * n) / size)))
    const bins = [...window.keys()].filter(
      (k) => 2 * k <= size && (k * rate) / size >= low && (k * rate) / size < high,
    )
    powers.push(
      sum(bins.map((k) => (2 * k === size ? 1 : 2) * (along(k, Math.cos) ** 2 + along(k, Math.sin) ** 2))),
    )
  }
  return sum(powers) / powers.length / (size * sum(window.map((w) => w * w)))
}

it.each([64, 125, 300, 128, 173.61, 250, 251, 256, 1000])("equals the plain DFT at %s Hz", (rate) => {
  const signal = noise(2 * Math.round(rate))
  const { bands } = analyse(layout(rate), samples(signal))[0].channels[0]
  const edges = [1, 4, 8, 13, 30, 45]
  for (const [n, power] of Object.values(bands).entries())
    expect(power / plainPower(signal, rate, edges[n], edges[n + 1])).toBeCloseTo(1, 10)
})

it("gives the same epochs however the samples are cut", () => {
  const signal = noise(2_000)
  const cuts = fc.array(fc.nat(signal.length), { maxLength: 60 })
  fc.assert(
    fc.property(fc.integer({ min: 90, max: 300 }), cuts, (rate, some) => {
      const edges = [0, ...some.toSorted((a, b) => a - b)]
      const pieces = edges.map((from, n) => samples(signal.subarray(from, edges[n + 1])))
      expect(analyse(layout(rate), ...pieces)).toEqual(analyse(layout(rate), samples(signal)))
    }),
    { numRuns: 40 },
  )
})

it("lets no epoch span a gap", () => {
  const epochs = analyse(
    layout(100),
    samples(wave(100, 3)),
    { kind: "gap", seconds: 7 },
    samples(wave(100, 2)),
  )
  expect(epochs.map(({ start }) => start)).toEqual([0, 10])
})

const plus = (other) => wave(200, 2).map((value, n) => value + other[n])

it.each([
  ["good", plus(Array.from({ length: 400 }, (_, n) => n))],
  ["flat", new Float64Array(400).fill(7)],
  ["railed", wave(200, 2).fill(-1000, 0, 4)],
  ["missing", wave(200, 2).fill(Number.NaN, 9, 10)],
  ["contact", plus(wave(200, 2, 35, 30))],
  ["blink", plus(new Float64Array(400).fill(200, 180, 240))],
  ["muscle", plus(wave(200, 2, 35, 6))],
])("judges an epoch %s", (quality, signal) => {
  const calm = samples(plus(wave(200, 2, 35, 2)))
  expect(analyse(layout(200), calm, calm, samples(signal))[2].channels[0].quality).toBe(quality)
})

it("notes hum, and keeps the channel", () => {
  const [epoch] = analyse(layout(200, ["a", "b"]), samples(plus(wave(200, 2, 60, 50)), wave(200, 2)))
  expect(epoch.channels).toMatchObject([{ quality: "good", hasMains: true }, { hasMains: false }])
})

it("finds frontal channels by name or by choice", () => {
  const frontal = ["Fp1.", "EEG F3-Ref", "af7", "Fz.."]
  expect(frontalChannels([...frontal, "FC1", "FT7", "TP9"])).toEqual(frontal)
  expect(frontalChannels(["EXG Channel 1", "EXG Channel 10", "Fz"], ["1"])).toEqual(["EXG Channel 1"])
})

it("drops bad channels before the mean, and gives no powers if none is good", () => {
  const [epoch] = analyse(layout(200, ["F3", "F4"]), samples(wave(200, 2), wave(200, 2, 35, 90)))
  expect(measurementOf(epoch, ["F3", "F4"], 5)).toMatchObject({ good: 1, alpha: expect.closeTo(200) })
  expect(measurementOf(epoch, ["F4"], 5)).toEqual({
    type: "eeg.measured",
    at: 5,
    channels: 1,
    good: 0,
    fault: "contact",
  })
})
