import assert from "node:assert/strict"
import { appendFileSync } from "node:fs"
import { join } from "node:path"
import { createAnalyser } from "@lull/eeg"
import { weighNode } from "../harness/child.js"
import { sideBySide } from "../harness/compare.js"
import { memoryRow } from "../harness/table.js"
import { tempDir } from "../harness/temp.js"
import { LULL } from "../history/readers.js"

const CHANNELS = ["TP9", "AF7", "AF8", "TP10"]
/** A Muse, a Cyton, and a prime rate, which is the slowest kind. */
const RATES = [256, 250, 251]
const SECONDS = 3_600
const MIN_MILLIONS_A_SECOND = 15
/** Long enough for the young heap to have grown to its full size. */
const SHORT_MINUTES = 20
const LONG_MINUTES = 480
const MAX_MEMORY_RATIO = 1.25

/** 20 µV at 10 Hz have a power of 200 µV². */
const alphaWave = (rate) => new Float64Array(rate).map((_, n) => 20 * Math.sin((2 * Math.PI * 10 * n) / rate))
const checkAlpha = ({ alpha }) => assert.ok(Math.abs(alpha - 200) < 0.1)

function analyse(sampleRate) {
  const piece = { kind: "samples", data: CHANNELS.map(() => alphaWave(sampleRate)) }
  const before = process.cpuUsage()
  const analyser = createAnalyser()
  analyser.push({ kind: "layout", layout: { sampleRate, channels: CHANNELS, range: [-1000, 1000] } })
  let epochs = 0
  for (let second = 0; second < SECONDS; second++)
    for (const { channels } of analyser.push(piece)) {
      checkAlpha(channels[0].bands)
      epochs++
    }
  const { user, system } = process.cpuUsage(before)
  assert.equal(epochs, SECONDS / 2)
  return { ms: (user + system) / 1000 }
}

function speedRow([rate, { ms }]) {
  const millions = (rate * SECONDS * CHANNELS.length) / ms / 1000
  return {
    what: `EEG at ${rate} Hz: channel-samples a second of processor time`,
    figure: `${millions.toFixed(1)} M`,
    target: `≥ ${MIN_MILLIONS_A_SECOND} M`,
    verdict: millions >= MIN_MILLIONS_A_SECOND ? "met" : "MISSED",
  }
}

function museFile(minutes) {
  const home = tempDir()
  const path = join(home, "muse.csv")
  const values = [...alphaWave(256)].map((value) => `,${value.toFixed(3)}`.repeat(CHANNELS.length))
  appendFileSync(path, `timestamps,${CHANNELS}\n`)
  for (let second = 0; second < minutes * 60; second++)
    appendFileSync(path, values.map((row, n) => `${(second + n / 256).toFixed(3)}${row}\n`).join(""))
  return async () => {
    const run = await weighNode([LULL, "eeg", "bands", path, "--json"], { home })
    const { epochs } = JSON.parse(run.stdout)
    assert.equal(epochs.length, minutes * 30)
    checkAlpha(epochs.at(-1).bands.AF7)
    return run
  }
}

export async function eeg() {
  const speeds = await sideBySide(5, Object.fromEntries(RATES.map((rate) => [rate, () => analyse(rate)])))
  const { long, short } = await sideBySide(1, {
    long: museFile(LONG_MINUTES),
    short: museFile(SHORT_MINUTES),
  })
  return [
    ...Object.entries(speeds).map(speedRow),
    {
      ...memoryRow(long, short),
      what: `eeg bands --json, peak memory: 8 hours / ${SHORT_MINUTES} minutes`,
      target: `≤ ${MAX_MEMORY_RATIO}`,
      verdict: long.peakBytes <= MAX_MEMORY_RATIO * short.peakBytes ? "met" : "MISSED",
    },
  ]
}
