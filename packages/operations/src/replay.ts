import { type Period, replayBegins, replayDays, type Settings } from "@lull/core/internal"
import { eventsByDay, type History } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { loadHistory } from "./history.ts"
import { catchUp } from "./import.ts"
import { datesOf, type Query } from "./query.ts"
import { currentSettings } from "./settings.ts"

/** Decides a period of a history again, under other settings too. It writes nothing. */
export function replayPeriod(
  { home }: Caller,
  { now, context, checkpointBefore }: History,
  settings: Settings,
  { since, until }: Period,
  {
    machine,
    tried,
  }: { readonly machine?: string | undefined; readonly tried?: Settings["breaks"] | undefined },
) {
  const { at, state: before } = checkpointBefore(replayBegins({ since }))
  const options = { settings, now, zone: context.zone, machine: context.machine ?? "", since, until }
  return replayDays(eventsByDay(home, at, machine), { ...options, before }, tried)
}

export async function replayHistory(caller: Caller, query: Omit<Query, "agent" | "project">) {
  const settings = currentSettings(caller, query.overrides)
  await catchUp(caller, settings)
  // Nothing that a replay takes from it depends on the settings for breaks, and under others no snapshot would hold.
  const history = loadHistory(caller, { ...settings, breaks: currentSettings(caller).breaks }, query, false)
  const period = datesOf(query, "all", history.view.calendar.date)
  const machine = query.machine && history.context.machine
  return replayPeriod(caller, history, settings, period, { machine }).current
}
