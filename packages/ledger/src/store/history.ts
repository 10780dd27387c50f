import {
  addDays,
  type Context,
  DAY_MS,
  type DaySummary,
  type Days,
  type DayTotals,
  daysIn,
  dayTotals,
  type Folded,
  filingDay,
  type IsoDate,
  isInPeriod,
  type Pause,
  type Period,
  pauseAt,
  reducers,
  type Selection,
  type State,
  utcMidnight,
} from "@lull/core/internal"
import { withStoredPrices } from "./prices.ts"
import { agentsAfter, openStore, type StoreOptions, WEEK_DAYS } from "./store.ts"

export type HistoryOptions = StoreOptions & {
  /** Days before this date may be left out, which saves reading their summaries. */
  readonly since?: IsoDate | undefined
}

export type History = Folded &
  Days & {
    /** @internal What the reducers were made from. */
    readonly context: Context
    /** @internal All that have had a turn. */
    readonly agents: readonly string[]
    readonly skippedLines: number
    /** @internal Whether this machine has ever written its zone down. */
    readonly isZoneNoted: boolean
    /** The pause that holds at `now`, if one does. */
    readonly pause: Pause | undefined
    /** Whether the ledger has no file at all. */
    readonly isEmpty: boolean
    /** @internal The state at the last checkpoint before a moment, and when that was. */
    readonly checkpointBefore: (at: number) => { readonly at: number; readonly state: State }
    /** @internal Runs something that prices tokens, with the prices that the store has looked up before. */
    readonly withPrices: <Value>(work: () => Value) => Value
    /** @internal All days' totals, in runs. A run's `key` differs whenever its days may. Days that can still change have none. */
    readonly runs: () => { readonly key: string | undefined; readonly totals: readonly DayTotals[] }[]
  }

/** The whole ledger, of all machines, folded up to `now`. Its days are read from the store when they are asked for. */
export function readHistory(home: string, options: HistoryOptions): History {
  const { settings, now, saves = true } = options
  const store = openStore(home, options)
  const { weeks, context } = store
  const { progress, finished } = store.current()
  const view = reducers(context).view(progress.state, now)
  const latest = [...finished, ...view.days]

  /** No zone is a whole day ahead of UTC, so a week that ends before that finished none of these days. */
  const weeksFrom = (since: IsoDate | undefined) =>
    weeks.flatMap(({ number }, index) =>
      since && (number + 1) * WEEK_DAYS < filingDay(utcMidnight(since)) ? [] : [index],
    )

  function* days(period: Period): Generator<DaySummary> {
    // A change of zone can bring a date back, but not one before that.
    const last = period.until && period.until < "9999" && addDays(period.until, 1)
    for (const index of weeksFrom(period.since)) {
      for (const day of store.daysIn(index)) {
        if (last && day.date > last) return
        if (isInPeriod(day.date, period)) yield day
      }
    }
    yield* daysIn(latest, period)
  }

  const runsOf = (selection: Selection) => [
    ...weeksFrom(selection.since).map((index) => ({
      key: weeks[index]?.key,
      totals: store.totalsIn(index, selection),
    })),
    { key: undefined, totals: dayTotals(latest, settings, selection, () => store.daysBefore(weeks.length)) },
  ]

  function checkpointBefore(at: number) {
    const week = Math.floor(filingDay(Math.min(at, now)) / WEEK_DAYS)
    const { state } = store.progressAfter(weeks.filter(({ number }) => number < week).length)
    return { at: week * WEEK_DAYS * DAY_MS, state }
  }

  let held: DaySummary[] | undefined
  return {
    now,
    settings,
    get days() {
      held ??= [...days({ since: options.since })]
      return held
    },
    stored: { days, totals: (selection) => runsOf(selection).flatMap(({ totals }) => totals) },
    runs: () => runsOf({}),
    checkpointBefore,
    withPrices: (work) => withStoredPrices(home, saves && !store.isEmpty, work),
    view,
    state: progress.state,
    context,
    agents: agentsAfter(progress.agents, view.days),
    skippedLines: progress.skippedLines,
    isZoneNoted: store.isZoneNoted,
    pause: pauseAt(store.exclusions.pauses, now, context.machine),
    isEmpty: store.isEmpty,
  }
}
