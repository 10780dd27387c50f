import {
  type Context,
  type DayDigest,
  type Folded,
  filingDay,
  type Outlined,
  type Pause,
  pauseAt,
} from "@lull/core/internal"
import { foldFiles, foldPast, foldWhole, type HistoryOptions, type Opened, openLedger } from "./past.ts"

export type { HistoryOptions }

export type History = Folded &
  Outlined & {
    /** @internal Empty unless `digested` asked for them. */
    readonly digests: readonly DayDigest[]
    /** @internal What the reducers were made from. */
    readonly context: Context
    readonly skippedLines: number
    /** @internal Whether this machine has ever written its zone down. */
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
  if (!past || !rest) return undefined
  past.keeper.take(rest.days)
  return { ...rest, keeper: past.keeper }
}

/** The whole ledger, of all machines, folded up to `now`. It holds one day's events in memory at a time. */
export function readHistory(home: string, options: HistoryOptions): History {
  const { settings, now } = options
  const opened = openLedger(home, options)
  const { state, keeper, skippedLines } = foldFromSnapshots(opened, options) ?? foldWhole(opened, options)
  const view = opened.all.view(state, now)
  keeper.take(view.days)
  const { isZoneNoted, files } = opened
  return {
    now,
    settings,
    ...keeper.kept(),
    view,
    state,
    context: opened.context,
    skippedLines,
    isZoneNoted,
    pause: pauseAt(opened.pauses, now, opened.context.machine),
    isEmpty: files.length === 0,
  }
}
