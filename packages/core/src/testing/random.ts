/** Chance from a seed: the same seed always gives the same draws. */
export type Random = ReturnType<typeof seeded>

export function seeded(seed: number) {
  let counter = seed >>> 0
  /** From 0 up to, but never, 1. */
  const next = () => {
    counter = (counter + 0x9e3779b9) | 0
    const once = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad)
    const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97)
    return ((twice ^ (twice >>> 15)) >>> 0) / 2 ** 32
  }
  const between = (min: number, max: number) => Math.round(min + next() * (max - min))
  const normal = () => Math.sqrt(-2 * Math.log(1 - next())) * Math.cos(2 * Math.PI * next())
  return {
    next,
    between,
    chance: (probability: number) => next() < probability,
    pick: <T>(items: readonly [T, ...T[]]): T => items[Math.floor(next() * items.length)] ?? items[0],
    logNormal: (median: number, sigma: number) => Math.round(median * Math.exp(sigma * normal())),
    id: () => between(2 ** 40, 2 ** 44 - 1).toString(16) + between(2 ** 16, 2 ** 20 - 1).toString(16),
    shuffled: <T>(items: readonly T[]): T[] =>
      items
        .map((item) => ({ item, order: next() }))
        .sort((a, b) => a.order - b.order)
        .map(({ item }) => item),
  }
}
