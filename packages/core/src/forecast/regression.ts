import { withOdds } from "./prior.ts"

/** A Bayesian logistic regression, kept as a normal belief about its weights. */
export type Regression = {
  readonly weights: readonly number[]
  /** The lower triangle of their covariance, row by row. */
  readonly covariance: readonly number[]
}

/** One moment of a wait that has ended. Features beyond the regression's weights are ignored. */
export type Example = {
  readonly features: readonly number[]
  readonly priorChance: number
  readonly lasted: boolean
  /** How much of an independent observation it is worth. */
  readonly worth: number
}

/** The share of the first doubt that comes back with each wait, so that new habits can replace old ones. */
const FORGETTING = 1 / 2_000
/** Keeps the odds finite under a prior that is far from the truth. */
const MAX_LOG_ODDS = 10

/** A regression that changes no odds yet, and doubts each weight by its variance. */
export const untaught = (variances: readonly number[]): Regression => ({
  weights: variances.map(() => 0),
  covariance: variances.flatMap((variance, row) => [...variances.slice(0, row).fill(0), variance]),
})

function dot(weights: readonly number[], features: readonly number[]): number {
  let sum = 0
  for (let index = 0; index < weights.length; index++) sum += (weights[index] ?? 0) * (features[index] ?? 0)
  return sum
}

const oddsOf = (logOdds: number) => Math.exp(Math.max(-MAX_LOG_ODDS, Math.min(MAX_LOG_ODDS, logOdds)))

/** The factor by which these features multiply the prior's odds. */
export const oddsFactor = ({ weights }: Regression, features: readonly number[]) =>
  oddsOf(dot(weights, features))

/** Writes covariance × features into `gain`. */
function multiply(covariance: readonly number[], features: readonly number[], gain: number[]) {
  for (let row = 0, cell = 0; row < gain.length; row++) {
    const feature = features[row] ?? 0
    let sum = 0
    for (let column = 0; column < row; column++) {
      const value = covariance[cell++] ?? 0
      sum += value * (features[column] ?? 0)
      gain[column] = (gain[column] ?? 0) + value * feature
    }
    gain[row] = sum + (covariance[cell++] ?? 0) * feature
  }
}

/**
 * One Newton step on the examples of a wait, taken as a Kalman update for each. All are judged by the
 * weights from before the wait: otherwise its last moments, which never last, would have the last word.
 */
export function taught(before: Regression, first: Regression, examples: readonly Example[]): Regression {
  if (examples.length === 0) return before
  const weights = before.weights.slice()
  const gain = weights.slice()
  const covariance = before.covariance.slice()
  for (let cell = 0; cell < covariance.length; cell++) {
    covariance[cell] = (covariance[cell] ?? 0) * (1 - FORGETTING) + (first.covariance[cell] ?? 0) * FORGETTING
  }
  for (const { features, priorChance, lasted, worth } of examples) {
    const logOdds = dot(before.weights, features)
    const chance = withOdds(priorChance, oddsOf(logOdds))
    const curvature = worth * chance * (1 - chance)
    const surprise = worth * (Number(lasted) - chance) - curvature * (dot(weights, features) - logOdds)
    multiply(covariance, features, gain)
    const damping = 1 / (1 + curvature * dot(gain, features))
    for (let row = 0, cell = 0; row < gain.length; row++) {
      const step = (gain[row] ?? 0) * damping
      weights[row] = (weights[row] ?? 0) + step * surprise
      for (let column = 0; column <= row; column++, cell++) {
        covariance[cell] = (covariance[cell] ?? 0) - step * curvature * (gain[column] ?? 0)
      }
    }
  }
  return { weights, covariance }
}
