import { type LullEvent, SECOND_MS } from "@lull/core/internal"

export const PULSE_MS = 10 * SECOND_MS
/** No load holds a timer up for this long. Only sleep or a stopped process does. */
const GAP_MS = 30 * SECOND_MS

/**
 * Finds the times when the daemon did not run. Its beats are timed on the monotonic clock, and read the
 * wall clock, which goes on through sleep.
 */
export function pulse(startedAt: number) {
  let lastAt = startedAt
  let gaps: LullEvent[] = []
  return {
    beat(now: number): "steady" | "jumped" {
      const sinceMs = now - lastAt
      if (sinceMs > GAP_MS) gaps.push({ type: "user.left", at: lastAt, reason: "asleep" })
      lastAt = now
      return sinceMs < 0 || sinceMs > GAP_MS ? "jumped" : "steady"
    },
    takeGaps(): LullEvent[] {
      const taken = gaps
      gaps = []
      return taken
    },
  }
}
