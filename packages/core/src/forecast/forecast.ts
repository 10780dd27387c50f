import type { Context } from "../context.ts"
import type { Reducer } from "../reducer.ts"
import type { Settings } from "../settings/settings.ts"
import { DAY_MS, SECOND_MS } from "../time/units.ts"
import type { Turns } from "../turns/turns.ts"
import { priorChance } from "./prior.ts"

export type Forecast = { readonly waitsSeen: number }

export type ForecastView = {
  readonly seconds: number
  /** That no working agent needs you within `seconds`. */
  readonly chance: number
  /** The median time until the first of them does. */
  readonly likelyWaitMs: number
  readonly waitsSeen: number
}

type Known = { readonly forecast: Forecast; readonly turns: Turns }

/** The chance that no working agent needs you in the next `seconds`, or null if none works. */
export function chanceOfQuiet({ turns }: Known, settings: Settings, now: number, seconds: number) {
  const working = turns.open.filter(({ block }) => !block)
  if (working.length === 0) return null
  return working.reduce(
    (all, { since }) => all * priorChance(settings.forecast, now - since, seconds * SECOND_MS),
    1,
  )
}

export function forecast({ settings }: Context): Reducer<Forecast, ForecastView | null, { turns: Turns }> {
  return {
    initial: { waitsSeen: 0 },
    evolve: (state) => state,
    view(state, now, { turns }) {
      const within = (seconds: number) => chanceOfQuiet({ forecast: state, turns }, settings, now, seconds)
      const seconds = settings.forecast.horizonSeconds
      const chance = within(seconds)
      if (chance === null) return null
      let [low, high] = [0, DAY_MS]
      while (high - low > 1) {
        const middle = Math.floor((low + high) / 2)
        if ((within(middle / SECOND_MS) ?? 0) > 0.5) low = middle
        else high = middle
      }
      return { seconds, chance, likelyWaitMs: high, waitsSeen: state.waitsSeen }
    },
  }
}
