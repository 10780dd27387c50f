import { decide } from "../decide.ts"
import type { Input, LullEvent } from "../events/event.ts"
import { inOrder } from "../events/order.ts"
import { reducers } from "../reducers.ts"
import { type SomeSettings, withDefaults } from "../settings/settings.ts"

/** What a daemon on the machine "here", in UTC, would have appended before `until`, given these events. */
export function decided(events: readonly LullEvent[], until: number, some: SomeSettings = {}): LullEvent[] {
  const context = { settings: withDefaults(some), zone: "UTC", machine: "here" }
  const all = reducers(context)
  const inputs: Input[] = [
    ...inOrder(events).filter(({ at }) => at < until),
    { type: "time.passed", at: until },
  ]
  const made: LullEvent[] = []
  let [state, wakeAt] = [all.initial, Infinity]
  for (const next of inputs) {
    while (wakeAt < next.at) {
      const decision = decide(state, wakeAt, context)
      made.push(...decision.events)
      state = decision.events.reduce(all.evolve, state)
      wakeAt = decision.wakeAt
    }
    state = all.evolve(state, next)
    wakeAt = next.at
  }
  return made
}
