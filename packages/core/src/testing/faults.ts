import type { LullEvent } from "../events/event.ts"
import { HOUR_MS, MINUTE_MS } from "../time/units.ts"
import type { Random } from "./random.ts"

/** The chance of each fault, for each event. */
export type Faults = {
  /** Told again, a few milliseconds later. */
  readonly repeat?: number
  readonly lose?: number
  /** Written after events that happened later. */
  readonly late?: number
  /** The machine sleeps for a while, and nothing happens meanwhile. */
  readonly sleep?: number
  /** The clock steps forwards or back, and stays wrong. */
  readonly clockStep?: number
}

/** Far more of each fault than a real machine has. */
export const ROUGH: Faults = { repeat: 0.03, lose: 0.03, late: 0.03, sleep: 0.001, clockStep: 0.001 }

/** Takes events in the order that they happened, and gives them in the order that they were written. */
export function withFaults(events: readonly LullEvent[], faults: Faults, random: Random): LullEvent[] {
  const { repeat = 0, lose = 0, late = 0, sleep = 0, clockStep = 0 } = faults
  const written: { event: LullEvent; writtenAt: number }[] = []
  let asleepUntil = 0
  let skewMs = 0
  for (const event of events) {
    if (event.at < asleepUntil || random.chance(lose)) continue
    if (random.chance(clockStep)) skewMs = random.between(-3 * HOUR_MS, 3 * HOUR_MS)
    const at = event.at + skewMs
    const writtenAt = event.at + (random.chance(late) ? random.between(1, 30 * HOUR_MS) : 0)
    written.push({ event: { ...event, at }, writtenAt })
    if (random.chance(repeat))
      written.push({ event: { ...event, at: at + random.between(0, 20) }, writtenAt })
    if (random.chance(sleep)) {
      asleepUntil = event.at + random.between(MINUTE_MS, 9 * HOUR_MS)
      written.push({ event: { type: "user.left", at: at + 1, reason: "asleep", id: random.id() }, writtenAt })
    }
  }
  return written.sort((a, b) => a.writtenAt - b.writtenAt).map(({ event }) => event)
}
