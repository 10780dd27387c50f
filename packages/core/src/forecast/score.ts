import { sumBy } from "../report/group.ts"

/** The forecasts whose chance lay between `from` and `to`. */
export type CalibrationBin = {
  readonly from: number
  readonly to: number
  readonly n: number
  /** Their mean chance, and the share of them that came true. Null in an empty bin. */
  readonly forecast: number | null
  readonly observed: number | null
}

/** Lower is better. With nothing to score, `n` is 0 and the figures are null. */
export type ForecastCheck = {
  readonly n: number
  /** The gap between `forecast` and `observed`, averaged over the bins by their counts. */
  readonly calibrationError: number | null
  readonly brier: number | null
  /** The Brier score of the prior, given the age of each wait. */
  readonly priorBrier: number | null
  readonly bins: readonly CalibrationBin[]
}

const BINS = 10

const mean = (sum: number, n: number) => (n === 0 ? null : sum / n)

/** Adds up forecasts and what came of them. */
export function scorecard() {
  const bins = Array.from({ length: BINS }, () => ({ n: 0, chances: 0, lasted: 0 }))
  let [errors, priorErrors] = [0, 0]
  return {
    add(chance: number, priorChance: number, lasted: boolean) {
      const bin = bins[Math.min(BINS - 1, Math.floor(chance * BINS))]
      if (!bin) throw new RangeError(`${chance} is not a chance.`)
      bin.n += 1
      bin.chances += chance
      bin.lasted += Number(lasted)
      errors += (chance - Number(lasted)) ** 2
      priorErrors += (priorChance - Number(lasted)) ** 2
    },
    total(): ForecastCheck {
      const n = sumBy(bins, (bin) => bin.n)
      const gaps = sumBy(bins, ({ chances, lasted }) => Math.abs(chances - lasted))
      return {
        n,
        calibrationError: mean(gaps, n),
        brier: mean(errors, n),
        priorBrier: mean(priorErrors, n),
        bins: bins.map((bin, index) => ({
          from: index / BINS,
          to: (index + 1) / BINS,
          n: bin.n,
          forecast: mean(bin.chances, bin.n),
          observed: mean(bin.lasted, bin.n),
        })),
      }
    },
  }
}
