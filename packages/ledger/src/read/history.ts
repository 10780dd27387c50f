import { type Context, type Folded, filingDay, type Pause, pauseAt } from "@lull/core"
import { foldFiles, foldPast, foldWhole, type HistoryOptions, type Opened, openLedger } from "./past.ts"

export type { HistoryOptions }

export type History = Folded & {
  /** What the reducers were made from. */
  readonly context: Context
  readonly skippedLines: number
  /** Whether this machine has ever written its zone down. */
  readonly isZoneNoted: boolean
  /** The pause that holds at `now`, if one does. */
  readonly pause: Pause | undefined
  /** Whether the ledger has no file at all. */
  readonly isEmpty: boolean
}

function foldFromSnapshots(opened: Opened, options: HistoryOptions) {
  const past = foldPast(opened, options)
  const recent = opened.files.filter(({ day }) => day >= filingDay(options.now))
  const rest = past && foldFiles(opened, past, recent, options.now)
  return past && rest && { ...rest, days: [...past.days, ...rest.days] }
}

/** The whole ledger, of all machines, folded up to `now`. It holds one day's events in memory at a time. */
export function readHistory(home: string, options: HistoryOptions): History {
  const { settings, now } = options
  const opened = openLedger(home, options)
  const { state, days, skippedLines } = foldFromSnapshots(opened, options) ?? foldWhole(opened, now)
  const view = opened.all.view(state, now)
  const { isZoneNoted, files } = opened
  return {
    now,
    settings,
    days: [...days, ...view.days],
    view,
    state,
    context: opened.context,
    skippedLines,
    isZoneNoted,
    pause: pauseAt(opened.pauses, now, opened.context.machine),
    isEmpty: files.length === 0,
  }
}
