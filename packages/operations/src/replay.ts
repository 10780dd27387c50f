import { addDays, type Period, replayDays, type Settings, utcMidnight } from "@lull/core/internal"
import { eventsByDay, type History } from "@lull/ledger/internal"
import { loadHistory } from "./history.ts"
import type { Host } from "./host.ts"
import { catchUp } from "./import.ts"
import { datesOf, type Query } from "./query.ts"
import { currentSettings } from "./settings.ts"

/** The forecast forgets, so a replay of the last weeks needs only so many days before them to learn from. */
const LEARNING_DAYS = 30

/** Decides a period of a history again, under other settings too. It writes nothing. */
export function replayPeriod(
  { home }: Host,
  { now, context }: History,
  settings: Settings,
  { since, until }: Period,
  {
    machine,
    tried,
  }: { readonly machine?: string | undefined; readonly tried?: Settings["breaks"] | undefined },
) {
  const from = since ? utcMidnight(addDays(since, -LEARNING_DAYS)) : 0
  const options = { settings, now, zone: context.zone, machine: context.machine ?? "", since, until }
  return replayDays(eventsByDay(home, from, machine), options, tried)
}

export async function replayHistory(host: Host, query: Omit<Query, "agent" | "project">) {
  const settings = currentSettings(host, query.overrides)
  await catchUp(host, settings)
  // Only the zone and the date are needed. Under other settings, no snapshot would hold.
  const history = loadHistory(host, currentSettings(host), query, false)
  const period = datesOf(query, "all", history.view.calendar.date)
  const machine = query.machine && history.context.machine
  return replayPeriod(host, history, settings, period, { machine }).current
}
