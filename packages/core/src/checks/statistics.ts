import { sumBy } from "../report/group.ts"

export type Estimate = { readonly value: number; readonly low: number; readonly high: number }

/** The z that a normal variable exceeds with this chance, to 0.0005 (Abramowitz and Stegun, 26.2.23). */
export function zBeyond(chance: number): number {
  const t = Math.sqrt(-2 * Math.log(chance))
  return (
    t -
    (2.515517 + 0.802853 * t + 0.010328 * t ** 2) / (1 + 1.432788 * t + 0.189269 * t ** 2 + 0.001308 * t ** 3)
  )
}

/** From 1. Equal values share the mean of their places. */
function ranksOf(values: readonly number[]): number[] {
  const places = new Map<number, { first: number; last: number }>()
  for (const [index, value] of [...values].sort((a, b) => a - b).entries())
    places.set(value, { first: places.get(value)?.first ?? index, last: index })
  return values.map((value) => {
    const { first = 0, last = 0 } = places.get(value) ?? {}
    return (first + last) / 2 + 1
  })
}

/** Rank correlation, with Bonett and Wright's interval. Null if either side never varies. */
export function spearman(xs: readonly number[], ys: readonly number[], z: number): Estimate | null {
  const n = xs.length
  const centred = (values: readonly number[]) => ranksOf(values).map((rank) => rank - (n + 1) / 2)
  const dot = (a: number[], b: number[]) => a.reduce((sum, each, index) => sum + each * (b[index] ?? 0), 0)
  const [x, y] = [centred(xs), centred(ys)]
  const spread = Math.sqrt(dot(x, x) * dot(y, y))
  if (spread === 0 || n < 4) return null
  const value = dot(x, y) / spread
  const centre = Math.atanh(Math.max(-0.999, Math.min(0.999, value)))
  const reach = z * Math.sqrt((1 + value ** 2 / 2) / (n - 3))
  return {
    value,
    low: Math.min(value, Math.tanh(centre - reach)),
    high: Math.max(value, Math.tanh(centre + reach)),
  }
}

/** The chance that one of `yes` is above one of `no`, a tie counting half, with Newcombe's score interval. */
export function auc(yes: readonly number[], no: readonly number[], z: number): Estimate {
  const [m, n] = [yes.length, no.length]
  const value = (sumBy(ranksOf([...yes, ...no]).slice(0, m), (rank) => rank) - (m * (m + 1)) / 2) / (m * n)
  const variance = (a: number) =>
    ((a * (1 - a)) / (m * n)) * (1 + ((m + n) / 2 - 1) * ((1 - a) / (2 - a) + a / (1 + a)))
  function edgeTowards(end: number): number {
    let [inside, outside] = [value, end]
    for (let step = 0; step < 30; step++) {
      const middle = (inside + outside) / 2
      if ((middle - value) ** 2 <= z ** 2 * variance(middle)) inside = middle
      else outside = middle
    }
    return inside
  }
  return { value, low: edgeTowards(0), high: edgeTowards(1) }
}
