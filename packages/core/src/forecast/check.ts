import type { LullEvent } from "../events/event.ts"
import { compose } from "../reducer.ts"
import { type SomeSettings, withDefaults } from "../settings/settings.ts"
import { MINUTE_MS, SECOND_MS } from "../time/units.ts"
import { turns } from "../turns/turns.ts"
import type { Outset } from "./features.ts"
import { forecast } from "./forecast.ts"
import { priorChance } from "./prior.ts"
import { curveOf } from "./quiet.ts"
import { type ForecastCheck, scorecard } from "./score.ts"
import { hasJustEnded, isInSameWait, isWatchOf } from "./watch.ts"

export type CheckOptions = {
  readonly settings?: SomeSettings
  /** Events after this moment are left out. */
  readonly now?: number
}

const EVERY_MS = 15 * SECOND_MS

/** The forecasts made so far in a wait that has not ended. */
type Pending = { nextAgeMs: number; readonly made: { readonly ageMs: number; readonly chance: number }[] }

function* flattened(ledger: Iterable<LullEvent | readonly LullEvent[]>): Generator<LullEvent> {
  for (const part of ledger) {
    if ("type" in part) yield part
    else yield* part
  }
}

/**
 * Scores the forecast on events in order, given one by one or a day at a time. Every 15 s of every wait,
 * it asks for the chance of `forecast.horizonSeconds` more, from the events up to that moment alone.
 */
export function checkForecast(
  ledger: Iterable<LullEvent | readonly LullEvent[]>,
  { settings: some, now = Infinity }: CheckOptions = {},
): ForecastCheck {
  const settings = withDefaults(some)
  const lapseMs = settings.turns.lapseMinutes * MINUTE_MS
  const horizonMs = settings.forecast.horizonSeconds * SECOND_MS
  const both = compose({ turns: turns({ settings }), forecast: forecast({ settings }) })
  const card = scorecard()
  const waits = new WeakMap<Outset, Pending>()
  let [state, stateAt] = [both.initial, 0]

  for (const event of flattened(ledger)) {
    if (event.at > now) break
    const next = both.evolve(state, event)
    for (const watch of state.forecast.watches) {
      const { outset } = watch
      const turn = state.turns.open.find((open) => isWatchOf(watch, open) && isInSameWait(watch, open))
      if (!outset || !turn) continue
      // An approval shows only at the next step. Nothing was forecast before that.
      const firstAgeMs = Math.ceil((stateAt - outset.since) / EVERY_MS) * EVERY_MS
      const wait = waits.get(outset) ?? { nextAgeMs: firstAgeMs, made: [] }
      waits.set(outset, wait)
      const untilAgeMs = Math.min(event.at, turn.signAt + lapseMs) - outset.since
      for (; wait.nextAgeMs < untilAgeMs; wait.nextAgeMs += EVERY_MS) {
        const curve = curveOf(state.forecast, turn, settings, outset.since + wait.nextAgeMs)
        wait.made.push({ ageMs: wait.nextAgeMs, chance: curve(horizonMs) })
      }
      if (!hasJustEnded(watch, next.turns, event.at)) continue
      for (const { ageMs, chance } of wait.made) {
        const lasted = outset.since + ageMs + horizonMs <= event.at
        card.add(chance, priorChance(settings.forecast, ageMs, horizonMs), lasted)
      }
    }
    state = next
    stateAt = event.at
  }
  return card.total()
}
