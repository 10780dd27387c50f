import type { Settings } from "../settings/settings.ts"
import { SECOND_MS } from "../time/units.ts"

/** The log-normal that waits are assumed to follow, before any has been seen. */
export type Prior = Pick<Settings["forecast"], "priorMedianSeconds" | "priorSigma">

/** How many sigmas a wait lies above the prior's median. */
export const sigmasOf = (prior: Prior, ms: number) =>
  Math.log(ms / (prior.priorMedianSeconds * SECOND_MS)) / prior.priorSigma

/** The log of the normal's upper tail (Abramowitz and Stegun, 26.2.17). As a log, it never underflows. */
function logTail(z: number): number {
  if (z < 0) return z === -Infinity ? 0 : Math.log1p(-Math.exp(logTail(-z)))
  const t = 1 / (1 + 0.2316419 * z)
  const series =
    t * (0.31938153 + t * (-0.356563782 + t * (1.781477937 + t * (-1.821255978 + t * 1.330274429))))
  return Math.log(series / Math.sqrt(2 * Math.PI)) - (z * z) / 2
}

/** The prior's chance that a wait of this age lasts `moreMs` longer. */
export const priorChance = (prior: Prior, ageMs: number, moreMs: number) =>
  Math.min(1, Math.exp(logTail(sigmasOf(prior, ageMs + moreMs)) - logTail(sigmasOf(prior, ageMs))))

/** A chance whose odds are multiplied by `odds`. */
export const withOdds = (chance: number, odds: number) => (chance * odds) / (1 + chance * (odds - 1))
