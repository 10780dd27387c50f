import { type Bands, eachBand } from "@lull/core/internal"
import type { ChannelEpoch, Epoch } from "./analyser.ts"
import type { Quality } from "./quality.ts"

export type ChannelSummary = {
  readonly name: string
  /** The mean over its good epochs. */
  readonly bands: Bands | null
  readonly qualities: ReadonlyMap<Quality, number>
  readonly mainsEpochs: number
}

export type Summary = {
  readonly epochs: number
  readonly seconds: number
  readonly channels: readonly ChannelSummary[]
  /** The mean of the good plotted channels, in equal steps of time. */
  readonly course: readonly (Bands | null)[]
}

type Sum = { readonly count: number; readonly bands: Bands }
const NOTHING: Sum = { count: 0, bands: eachBand(() => 0) }

const plus = (a: Sum = NOTHING, b: Sum = NOTHING): Sum => ({
  count: a.count + b.count,
  bands: eachBand((band) => a.bands[band] + b.bands[band]),
})
const ifGood = ({ bands, quality }: ChannelEpoch) =>
  bands && quality === "good" ? { count: 1, bands } : NOTHING
const meanOf = ({ count, bands }: Sum = NOTHING) =>
  count > 0 ? eachBand((band) => bands[band] / count) : null

/** Sums up a recording of any length in a course of at most `points`: when that is full, its step doubles. */
export async function summarise(
  epochs: AsyncIterable<Epoch>,
  plotted: readonly string[],
  points: number,
): Promise<Summary> {
  const channels = new Map<string, { sum: Sum; qualities: Map<Quality, number>; mainsEpochs: number }>()
  let course: Sum[] = []
  let [count, seconds, step] = [0, 0, 0]
  for await (const epoch of epochs) {
    count++
    seconds = epoch.start + epoch.seconds
    step ||= epoch.seconds
    const middle = epoch.start + epoch.seconds / 2
    for (; middle / step >= points; step *= 2)
      course = Array.from({ length: Math.ceil(course.length / 2) }, (_, n) =>
        plus(course[2 * n], course[2 * n + 1]),
      )
    const point = Math.floor(middle / step)
    for (const channel of epoch.channels) {
      const seen = channels.get(channel.name) ?? {
        sum: NOTHING,
        qualities: new Map<Quality, number>(),
        mainsEpochs: 0,
      }
      channels.set(channel.name, seen)
      seen.sum = plus(seen.sum, ifGood(channel))
      seen.qualities.set(channel.quality, (seen.qualities.get(channel.quality) ?? 0) + 1)
      if (channel.hasMains) seen.mainsEpochs++
      if (plotted.includes(channel.name)) course[point] = plus(course[point], ifGood(channel))
    }
  }
  return {
    epochs: count,
    seconds,
    channels: [...channels].map(([name, { sum, ...counts }]) => ({ name, bands: meanOf(sum), ...counts })),
    course: Array.from(course, (sum) => meanOf(sum)),
  }
}
