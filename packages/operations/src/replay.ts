import { addDays, type Period, periodNamed, replayDays, utcMidnight } from "@lull/core/internal"
import { Ledger, readByDay } from "@lull/ledger/internal"
import * as Effect from "effect/Effect"
import { loadHistory } from "./history.ts"
import type { Query } from "./query.ts"
import { currentSettings } from "./settings.ts"

/** The forecast forgets, so a replay of the last weeks needs only so many days before them to learn from. */
const LEARNING_DAYS = 30

/** Decides the stored days again, under these settings. It imports nothing and writes nothing. */
export const replayHistory = (query: Omit<Query, "agent" | "project">) =>
  Effect.gen(function* () {
    const settings = yield* currentSettings(query.overrides)
    // Only the zone and the date are needed. Under other settings, no snapshot would hold.
    const { now, context, view } = yield* loadHistory(yield* currentSettings(), query, "9999-12-31", false)
    const { since, until }: Period =
      query.since || query.until ? query : periodNamed(query.period ?? "all", view.calendar.date)
    const from = since && utcMidnight(addDays(since, -LEARNING_DAYS))
    const options = { settings, now, zone: context.zone, machine: context.machine ?? "", since, until }
    return yield* readByDay(
      (yield* Ledger).home,
      (days) => replayDays(days, options),
      from || 0,
      query.machine && context.machine,
    )
  })
