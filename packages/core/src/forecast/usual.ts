/** How long the latest waits of an agent were, in one mode or one session, in sigmas above the prior. */
export type Usual = {
  readonly agent: string
  readonly name: string | null
  readonly sum: number
  readonly count: number
}

/** More modes or sessions than anyone uses at once. The one that was used longest ago gives way. */
const MAX_KEPT = 8
/** What a wait still counts for after each later one. */
const FADING = 0.95
/** Imagined waits of the prior's length, so that the first real ones prove little. */
const PRIOR_COUNT = 3
/** One freak wait must not make a habit. */
const MAX_SIGMAS = 2

const find = (all: readonly Usual[], agent: string, name: string | null) =>
  all.find((usual) => usual.name === name && usual.agent === agent)

export function usualSigmas(all: readonly Usual[], agent: string, name: string | null): number {
  const usual = find(all, agent, name)
  return usual ? usual.sum / (usual.count + PRIOR_COUNT) : 0
}

export function withWait(all: readonly Usual[], agent: string, name: string | null, sigmas: number): Usual[] {
  const before = find(all, agent, name)
  const sum = (before?.sum ?? 0) * FADING + Math.max(-MAX_SIGMAS, Math.min(MAX_SIGMAS, sigmas))
  const kept: Usual[] = [{ agent, name, sum, count: (before?.count ?? 0) * FADING + 1 }]
  for (const usual of all) if (usual !== before && kept.length < MAX_KEPT) kept.push(usual)
  return kept
}
