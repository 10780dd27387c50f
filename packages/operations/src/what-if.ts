import { isDeepStrictEqual } from "node:util"
import { addDays, totalsOf } from "@lull/core/internal"
import type { Assignment } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { loadHistory } from "./history.ts"
import { catchUp } from "./import.ts"
import { lastWeekOf } from "./last-week.ts"
import { replayPeriod } from "./replay.ts"
import { currentSettings } from "./settings.ts"

/** Whole weeks, so that each week day weighs the same. */
const REPLAYED_DAYS = 28

/** The weeks up to the latest day with any history, replayed under today's settings and with `overrides` for breaks. */
export async function whatIf(caller: Caller, overrides: readonly Assignment[]) {
  const [kept, changed] = [currentSettings(caller), currentSettings(caller, overrides)]
  await catchUp(caller, kept)
  const history = loadHistory(caller, kept, {})
  // A moment at the desk, such as to open this view, must not push the days with agents out of it.
  const atDesk = totalsOf(history, {}).filter(({ times }) => times)
  const withAgents = atDesk.filter(({ work }) => work.length > 0)
  const last = (withAgents.at(-1) ?? atDesk.at(-1))?.date
  const dates = [...new Set(atDesk.map(({ date }) => date))].filter((date) => date <= (last ?? "")).sort()
  const until = dates.at(-1) ?? history.view.calendar.date
  const since = addDays(until, 1 - REPLAYED_DAYS)
  const tried = isDeepStrictEqual(kept.breaks, changed.breaks) ? undefined : changed.breaks
  return {
    since,
    until,
    lastWeek: lastWeekOf(history, history.view.calendar.date),
    activeDays: dates.filter((date) => date >= since).length,
    ...replayPeriod(caller, history, kept, { since, until }, { tried }),
  }
}
