import { type Bands, defaultSettings, meanBands } from "@lull/core/internal"
import {
  channelJudge,
  type Quality,
  type QualityRules,
  railedShare,
  slowSwing,
  totalPower,
} from "./quality.ts"
import type { Layout, Piece } from "./signal.ts"
import { welch } from "./welch.ts"

export const EPOCH_SECONDS = 2
/** Powers that come a few milliseconds short of an epoch still make one. */
const SLACK_SECONDS = 0.05

export type ChannelEpoch = {
  readonly name: string
  /** Null if a sample was missing. */
  readonly bands: Bands | null
  readonly quality: Quality
  /** Only a warning: hum lies above the bands. */
  readonly hasMains: boolean
}

export type Epoch = {
  /** Seconds since the first piece, gaps included. */
  readonly start: number
  readonly seconds: number
  readonly channels: readonly ChannelEpoch[]
}

export type Analyser = { readonly push: (piece: Piece) => Epoch[] }
type Powers = Extract<Piece, { kind: "bands" }>

const ifFinite = (bands: Bands | null) => (bands && Number.isFinite(totalPower(bands)) ? bands : null)

/** The work on one layout, from the time `origin`. */
function stretch({ sampleRate, channels: names, range }: Layout, rules: QualityRules, origin: number) {
  const length = EPOCH_SECONDS * Math.max(2, Math.round(sampleRate))
  const seconds = length / sampleRate
  const spectrumOf = welch(sampleRate)
  const swingOf = slowSwing(sampleRate, length)
  const channels = names.map((name) => ({ name, held: new Float64Array(length), judge: channelJudge(rules) }))
  let start = origin
  let filled = 0
  let pooled: Powers[] = []
  const pooledSeconds = () => pooled.reduce((sum, piece) => sum + piece.seconds, 0)

  function finished(took: number, judged: ChannelEpoch[]): Epoch {
    const epoch = { start, seconds: took, channels: judged }
    start += took
    filled = 0
    pooled = []
    return epoch
  }

  const measured = ({ name, held, judge }: (typeof channels)[number]): ChannelEpoch => {
    const spectrum = spectrumOf(held)
    const bands = ifFinite(spectrum.bands)
    const signs = { railedShare: railedShare(held, range), swing: swingOf(held), hasContact: true }
    const hasMains = bands !== null && spectrum.mains > Math.max(totalPower(bands), rules.flatPower)
    return { name, bands, quality: judge(bands, signs), hasMains }
  }

  return {
    samples(data: readonly Float64Array[]): Epoch[] {
      const epochs: Epoch[] = []
      const count = data[0]?.length ?? 0
      for (let from = 0; from < count; ) {
        const taken = Math.min(count - from, length - filled)
        channels.forEach(({ held }, index) => {
          const samples = data[index]
          if (samples?.length === count) held.set(samples.subarray(from, from + taken), filled)
          else held.fill(Number.NaN, filled, filled + taken)
        })
        from += taken
        filled += taken
        if (filled === length) epochs.push(finished(seconds, channels.map(measured)))
      }
      return epochs
    },
    powers(piece: Powers): Epoch[] {
      if (!(piece.seconds > 0)) return []
      pooled.push(piece)
      if (pooledSeconds() < EPOCH_SECONDS - SLACK_SECONDS) return []
      const judged = channels.map(({ name, judge }, index) => {
        const bands = meanBands(pooled.flatMap((each) => ifFinite(each.bands[index] ?? null) ?? []))
        const hasContact = pooled.every((each) => each.hasContact[index] !== false)
        return {
          name,
          bands,
          quality: judge(bands, { railedShare: 0, swing: 0, hasContact }),
          hasMains: false,
        }
      })
      return [finished(pooledSeconds(), judged)]
    },
    /** Drops the epoch that was begun, and gives the time after the gap. */
    skip(gapSeconds: number): number {
      finished(filled / sampleRate + pooledSeconds() + gapSeconds, [])
      return start
    },
  }
}

/** Turns pieces into epochs of two seconds. How the samples are cut into pieces changes nothing. */
export function createAnalyser(rules: QualityRules = defaultSettings.eeg): Analyser {
  let current: ReturnType<typeof stretch> | undefined
  return {
    push(piece) {
      if (piece.kind === "samples") return current?.samples(piece.data) ?? []
      if (piece.kind === "bands") return current?.powers(piece) ?? []
      if (piece.kind === "layout") current = stretch(piece.layout, rules, current?.skip(0) ?? 0)
      if (piece.kind === "gap") current?.skip(piece.seconds)
      return []
    },
  }
}
