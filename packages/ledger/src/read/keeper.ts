import {
  type DayDigest,
  type DaySummary,
  daysIn,
  digestsOf,
  filingDay,
  type IsoDate,
  LATEST_TURNS,
  type Outlined,
  type Selection,
  type Settings,
  sumBy,
  utcMidnight,
} from "@lull/core/internal"
import { endsBy, type Snapshots, type Week } from "./snapshots.ts"

/** How a reader keeps years of days within little memory. */
export type Keeping = {
  /** @internal Asks for `digests`, narrowed to this. `days` then need hold only the latest that a report draws or lists. */
  readonly digested?: Selection | undefined
  /** @internal What `days` holds of each day, if not all. */
  readonly keep?: ((day: DaySummary) => DaySummary) | undefined
  /** @internal Asks for `wholeDays`, held by this. It is passed in, so that the status line need not load zlib. */
  readonly pack?: ((days: readonly DaySummary[]) => Days) | undefined
}

export type Wanted = Keeping & {
  readonly settings: Settings
  /** Days before this date may be left out, which saves reading their summaries. */
  readonly since?: IsoDate | undefined
  /** False for a trial of other settings or of another moment, which must leave the snapshots alone. */
  readonly saves?: boolean
}

/** Takes the days of a fold in order, and holds on to no more of them than a reader wants. */
export type Keeper = {
  /** Takes a week from its snapshot. False if that is damaged. */
  readonly takeStored: (week: Week) => boolean
  /** Reads what `takeStored` has put off. False if any of it is damaged. */
  readonly catchUp: () => boolean
  readonly take: (days: readonly DaySummary[], week?: Week) => void
  readonly kept: () => Outlined & { digests: DayDigest[] }
}

type Days = () => readonly DaySummary[]

/** So few days are not worth the time that packing takes. */
const UNPACKED_DAYS = 21

function keepingDays(snapshots: Snapshots, { keep, pack }: Keeping): Keeper {
  const days: DaySummary[] = []
  // Not read from the snapshots again: a trial has none, and another process may replace them meanwhile.
  const batches: Days[] = []
  function* wholeDays() {
    for (const batch of batches) yield* batch()
  }
  const held =
    (more: readonly DaySummary[]): Days =>
    () =>
      more
  function take(more: readonly DaySummary[]) {
    if (pack) batches.push(days.length < UNPACKED_DAYS ? held(more) : pack(more))
    days.push(...(keep ? more.map(keep) : more))
  }
  return {
    takeStored(week) {
      const stored = snapshots.daysOf(week).read(week.digest)
      if (stored) take(stored)
      return stored !== undefined
    },
    catchUp: () => true,
    take,
    kept: () => ({ days, digests: [], ...(pack && { wholeDays: { [Symbol.iterator]: wholeDays } }) }),
  }
}

/** Some days, and the digests of those that the report shows. */
type Batch = { readonly shown: readonly DayDigest[]; readonly days: Days }

function fillsReport(batches: readonly Batch[], { report }: Settings): boolean {
  const shown = batches.flatMap((batch) => batch.shown)
  const dates = new Set(shown.map(({ date }) => date))
  return dates.size > report.days && sumBy(shown, ({ lengths }) => lengths.length) >= LATEST_TURNS
}

function keepingDigests(
  snapshots: Snapshots,
  { settings, since, saves = true }: Wanted,
  selection: Selection,
): Keeper {
  const isNarrowed = selection.agent !== undefined || selection.projects !== undefined
  // A digest may depend on the week before, so only a reader of all weeks stores any.
  const stores = saves && !isNarrowed && since === undefined
  const digests: DayDigest[] = []
  const latest: Batch[] = []
  let earlier: Days = () => []
  let isDamaged = false
  let lastCarriedAt = -Infinity

  function add(more: readonly DayDigest[], days: Days) {
    digests.push(...more)
    if (more.length > 0) earlier = days
    const shown = daysIn(more, selection).filter(({ times }) => times !== null)
    // Days after the period still tell how its last turns ended.
    const endsTurn = more.some(({ carriedIn }) =>
      carriedIn.some(({ startedAt }) => startedAt <= lastCarriedAt),
    )
    for (const { carriedOn } of shown)
      lastCarriedAt = Math.max(lastCarriedAt, ...carriedOn.map(({ startedAt }) => startedAt))
    if (shown.length > 0 || endsTurn) latest.push({ shown, days })
    while (fillsReport(latest.slice(1), settings)) latest.shift()
  }

  function take(days: readonly DaySummary[], week?: Week) {
    const made = digestsOf({ days, settings }, selection, earlier)
    if (week && stores && !isDamaged) snapshots.digestsOf(week).write(week.digest, made)
    add(made, () => days)
  }

  function whenAsked(week: Week): Days {
    let days: DaySummary[] | undefined
    return () => {
      days ??= snapshots.daysOf(week).read(week.digest)
      isDamaged ||= days === undefined
      return days ?? []
    }
  }

  return {
    takeStored(week) {
      const stored = isNarrowed ? undefined : snapshots.digestsOf(week).read(week.digest)
      const days = stored ? undefined : snapshots.daysOf(week).read(week.digest)
      if (stored) add(stored, whenAsked(week))
      if (days) take(days, week)
      return (stored ?? days) !== undefined
    },
    catchUp() {
      for (const { days } of [...latest, { days: earlier }]) days()
      return !isDamaged
    },
    take,
    kept: () => ({ days: latest.flatMap(({ days }) => days()), digests }),
  }
}

export function keeperFor(snapshots: Snapshots, wanted: Wanted): Keeper {
  const { since, digested } = wanted
  const keeper = digested ? keepingDigests(snapshots, wanted, digested) : keepingDays(snapshots, wanted)
  // No zone is a whole day ahead of UTC.
  const firstDay = since ? filingDay(utcMidnight(since)) - 1 : -Infinity
  return {
    ...keeper,
    takeStored: (week) => endsBy(week, firstDay) || keeper.takeStored(week),
    take: (days, week) => (week && endsBy(week, firstDay) ? undefined : keeper.take(days, week)),
  }
}
