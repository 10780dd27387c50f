import { sumBy } from "@lull/core/internal"
import type { Step } from "./schema/index.ts"

/** With less time than this, a step is over before you have read it. */
const SHORTEST_STEP_SECONDS = 8

export const secondsOf = (steps: readonly Step[]) => sumBy(steps, (step) => step.seconds)

const arePair = (first: Step | undefined, second: Step | undefined) =>
  Boolean(first?.side && second?.side && first.pose === second.pose && first.side !== second.side)

/** The first steps, as many as there is time for. It never stretches one side without the other. */
function shortened(steps: readonly Step[], seconds: number): readonly Step[] {
  const room = Math.max(1, Math.floor(seconds / SHORTEST_STEP_SECONDS))
  let kept = 0
  while (kept < steps.length) {
    const withNext = kept + (arePair(steps[kept], steps[kept + 1]) ? 2 : 1)
    if (kept > 0 && withNext > room) break
    kept = withNext
  }
  return steps.slice(0, Math.min(kept, seconds))
}

/** A longer break gets more rounds, not longer holds. A single step simply goes on. */
function repeated(steps: readonly Step[], seconds: number): readonly Step[] {
  const rounds = steps.length === 1 ? 1 : Math.round(seconds / secondsOf(steps))
  return Array.from({ length: rounds }, () => steps).flat()
}

/** Steps of at least a second each that add up to exactly `seconds`. */
export function fitted(steps: readonly Step[], seconds: number): Step[] {
  const chosen = seconds < secondsOf(steps) ? shortened(steps, seconds) : repeated(steps, seconds)
  const scale = seconds / secondsOf(chosen)
  let exactEnd = 0
  let end = 0
  return chosen.map((step, index) => {
    const start = end
    const latestEnd = seconds - (chosen.length - 1 - index)
    exactEnd += step.seconds * scale
    end = Math.min(latestEnd, Math.max(start + 1, Math.round(exactEnd)))
    return { ...step, seconds: end - start }
  })
}
