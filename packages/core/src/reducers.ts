import { calendar } from "./calendar/calendar.ts"
import { clock } from "./clock/clock.ts"
import type { Context } from "./context.ts"
import { counters } from "./counters/counters.ts"
import { days } from "./days/days.ts"
import { forecast } from "./forecast/forecast.ts"
import { compose } from "./reducer.ts"
import { turns } from "./turns/turns.ts"

/** Raise this when a reducer's state or result changes, so that no older snapshot is used. */
export const REDUCERS_VERSION = 2

/** The one list of reducers. Each may read those above it. */
export const reducers = (context: Context) =>
  compose({
    calendar: calendar(context),
    turns: turns(context),
    forecast: forecast(context),
    clock: clock(context),
    counters: counters(),
    days: days(context),
  })

export type Reducers = ReturnType<typeof reducers>
export type State = Reducers["initial"]
export type View = ReturnType<Reducers["view"]>
