import { addDays, timelines } from "@lull/core"
import type { Assignment } from "@lull/ledger"
import * as Effect from "effect/Effect"
import { loadHistory } from "./history.ts"
import { replayHistory } from "./replay.ts"
import { currentSettings } from "./settings.ts"

/** Whole weeks, so that each week day weighs the same. */
const REPLAYED_DAYS = 28

/** The weeks up to the latest day with any history, replayed under today's settings and with `overrides`. */
export const whatIf = (overrides: readonly Assignment[]) =>
  Effect.gen(function* () {
    // A wrong value is refused before the long work.
    yield* currentSettings(overrides)
    const history = yield* loadHistory(yield* currentSettings(), {})
    const dates = [...new Set(timelines(history).map(({ date }) => date))].sort()
    const until = dates.at(-1) ?? history.view.calendar.date
    const since = addDays(until, 1 - REPLAYED_DAYS)
    const period = { since, until, at: history.now }
    return {
      since,
      until,
      activeDays: dates.filter((date) => date >= since).length,
      current: yield* replayHistory(period),
      tried: yield* replayHistory({ ...period, overrides }),
    }
  })
