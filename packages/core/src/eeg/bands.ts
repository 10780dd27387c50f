import type { EventOf } from "../events/event.ts"

export const BANDS = ["delta", "theta", "alpha", "beta", "gamma"] as const
export type Band = (typeof BANDS)[number]
/** Powers in µV². */
export type Bands = Readonly<Record<Band, number>>

/** Far beyond any brain or amplifier, and small enough that sums stay finite. */
const MAX_POWER = 1e15

export const eachBand = (powerOf: (band: Band) => number): Bands => ({
  delta: powerOf("delta"),
  theta: powerOf("theta"),
  alpha: powerOf("alpha"),
  beta: powerOf("beta"),
  gamma: powerOf("gamma"),
})

export const meanBands = (all: readonly Bands[]): Bands | null =>
  all.length === 0 ? null : eachBand((band) => all.reduce((sum, each) => sum + each[band], 0) / all.length)

/** An epoch's powers, if a channel was good. */
export const bandsOf = (epoch: EventOf<"eeg.measured">): Bands | null =>
  epoch.good > 0 && BANDS.every((band) => (epoch[band] ?? Infinity) < MAX_POWER)
    ? eachBand((band) => epoch[band] ?? 0)
    : null

/** (theta + alpha) / beta. Higher is said to be drowsier. */
export function ratioOf(bands: Bands | null): number | null {
  const ratio = bands ? (bands.theta + bands.alpha) / bands.beta : 0
  return ratio > 1 / MAX_POWER && ratio < MAX_POWER ? ratio : null
}
