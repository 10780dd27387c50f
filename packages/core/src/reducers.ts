import { activity } from "./activity/activity.ts"
import { authorship } from "./authorship/authorship.ts"
import { breaks } from "./breaks/breaks.ts"
import { lastInput } from "./breaks/last-input.ts"
import { traces } from "./breaks/traces.ts"
import { calendar } from "./calendar/calendar.ts"
import { checks } from "./checks/checks.ts"
import { clock } from "./clock/clock.ts"
import type { ReducerContext } from "./context.ts"
import { continues } from "./continue/continues.ts"
import { counters } from "./counters/counters.ts"
import { days } from "./days/days.ts"
import { eeg } from "./eeg/eeg.ts"
import { attention } from "./focus/attention.ts"
import { forecast } from "./forecast/forecast.ts"
import { activeMachine } from "./notices/active-machine.ts"
import { notice } from "./notices/notice.ts"
import { surfaces } from "./notices/surfaces.ts"
import { queue } from "./queue/queue.ts"
import { compose } from "./reducer.ts"
import { betweenTurns } from "./sessions/between-turns.ts"
import { sessions } from "./sessions/sessions.ts"
import { strict } from "./strict/strict.ts"
import { turns } from "./turns/turns.ts"
import { spending } from "./usage/spending.ts"

/** Raise this when a reducer's state or result changes, so that no older snapshot is used. */
export const REDUCERS_VERSION = 26

/** Those that tell of the present. They need no calendar, which takes longer to load than a status line may. */
const ofThePresent = (context: Pick<ReducerContext, "settings">) => ({
  turns: turns(context),
  forecast: forecast(context),
  clock: clock(context),
  betweenTurns: betweenTurns(),
  sessions: sessions(context),
  queue: queue(context),
  breaks: breaks(context),
  continues: continues(context),
})

/** The one list of reducers. Each may read those above it. */
export const reducers = (context: ReducerContext, isWanted?: (name: string) => boolean) =>
  compose(
    {
      calendar: calendar(context),
      ...ofThePresent(context),
      lastInput: lastInput(),
      traces: traces(context),
      eeg: eeg(context),
      attention: attention(context),
      authorship: authorship(context),
      checks: checks(context),
      surfaces: surfaces(context),
      activeMachine: activeMachine(context),
      strict: strict(context),
      notice: notice(context),
      counters: counters(),
      activity: activity(),
      spending: spending(),
      days: days(context),
    },
    isWanted,
  )

const ONLY_REPORTED = new Set<string>([
  "authorship",
  "counters",
  "activity",
  "spending",
] satisfies (keyof State)[])

/** All but those that only count for reports. A decision, and a replay of many, can do without them. */
export const decidingReducers = (context: ReducerContext): Reducers =>
  reducers(context, (name) => !ONLY_REPORTED.has(name))

/** The part of the list that a status line folds. */
export const presentReducers = (context: Pick<ReducerContext, "settings">) => compose(ofThePresent(context))

export type Reducers = ReturnType<typeof reducers>
type Initial<Made extends { initial: unknown }> = Made["initial"]
// Interfaces keep their names in the types that other packages ship.
export interface State extends Initial<Reducers> {}
export type View = ReturnType<Reducers["view"]>
export interface PresentState extends Initial<ReturnType<typeof presentReducers>> {}
export type PresentView = ReturnType<ReturnType<typeof presentReducers>["view"]>

/** The part of a state that those reducers keep. */
export const presentPartOf = ({
  turns,
  forecast,
  clock,
  betweenTurns,
  sessions,
  queue,
  breaks,
  continues,
}: PresentState): PresentState => ({
  turns,
  forecast,
  clock,
  betweenTurns,
  sessions,
  queue,
  breaks,
  continues,
})
