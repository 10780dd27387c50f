import { runtimeFault } from "@lull/agents/internal"
import { type Labels, labelled } from "@lull/agents/internal/live"
import {
  addDays,
  type ChatStatus,
  type Context,
  chatsOf,
  type DaySummary,
  daysOf,
  explain,
  type Gain,
  isSameSession,
  MINUTE_MS,
  type Notice,
  placeName,
  queueIn,
  reducers,
  type State,
  sumCounts,
  utcDate,
} from "@lull/core/internal"
import { type Env, pathOf } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { loadHistory, type Trial } from "./history.ts"
import { catchUp } from "./import.ts"
import { lastWeekOf } from "./last-week.ts"
import { worded } from "./notice.ts"
import { type Paused, pausedOf } from "./pause.ts"
import { currentSettings } from "./settings.ts"
import { walkStatus } from "./walk-words.ts"

/** A chat's counters reach back this far. */
export const CHAT_DAYS = 14

export type Status = ReturnType<typeof statusOf>
export type NamedSession = Status["agents"][number]

export type Present = {
  readonly state: State
  readonly context: Context
  readonly now: number
  readonly paused: Paused | null
  /** The days to count a chat's steps over. Left out, those that the state still holds. */
  readonly days?: readonly DaySummary[]
  /** A notice to word in place of the one that is showing. */
  readonly notice?: Notice | undefined
  /** For the day's summary. */
  readonly lastWeek?: Gain | undefined
}

export function describe(
  { state, context, now, paused, ...given }: Present,
  pathOf: (id: string) => string | undefined,
  label: (chats: readonly ChatStatus[]) => (ChatStatus & Labels)[],
) {
  const view = reducers(context).view(state, now)
  const { days = view.days, lastWeek, notice = view.notice } = given
  const tallies = days.flatMap((day) => day.tallies)
  const agents = label(chatsOf(view, now)).map((chat) => ({
    ...chat,
    counters: sumCounts(tallies.filter(({ owner }) => isSameSession(owner, chat))),
  }))
  const queue = queueIn(agents)
  const [walk, why] = [walkStatus(state, view, context.settings, queue, pathOf), explain(state, now, context)]
  return {
    now,
    zone: view.calendar.zone,
    agents,
    queue,
    stretchMs: view.clock.stretchMs,
    forecast: view.forecast,
    intervalMs: context.settings.breaks.intervalMinutes * MINUTE_MS,
    breaks: { ...view.breaks, isReady: view.breaks.isReady && !why.isHeld },
    walk,
    attention: view.attention,
    eeg: view.eeg,
    strict: view.strict,
    continues: {
      ...view.continues,
      chats: view.continues.chats.map((chat) => ({
        ...chat,
        place: placeName({ ...chat, folder: null }, pathOf),
      })),
    },
    why,
    notice: notice && worded(notice, view, context.settings, { queue, walk, lastWeek }),
    paused,
  }
}

export const statusOf = (home: string, env: Env, present: Present) => ({
  ...describe(
    present,
    (id) => pathOf(home, id),
    (chats) => labelled(home, env, chats),
  ),
  /** Why the installed hooks cannot record, if they cannot. */
  fault: runtimeFault(home),
})

/** Who works, who needs you, and for how long. */
export async function currentStatus(caller: Caller, trial: Trial) {
  const settings = currentSettings(caller, trial.overrides)
  if (trial.at === undefined) await catchUp(caller, settings)
  const history = loadHistory(caller, settings, trial)
  const { now, state, context, pause } = history
  const recent = [...daysOf(history, { since: addDays(utcDate(now), -CHAT_DAYS) })]
  const lastWeek =
    history.view.notice?.kind === "summary" ? lastWeekOf(history, history.view.calendar.date) : undefined
  return statusOf(caller.home, caller.env, {
    state,
    context,
    now,
    days: recent,
    lastWeek,
    paused: pausedOf(pause),
  })
}
