import type { DaySummary } from "../days/days.ts"
import { groupBy, sumBy } from "../report/group.ts"
import { daysIn, isSelected, type Selection } from "../report/selection.ts"
import type { IsoDate } from "../time/dates.ts"
import type { Named, ProjectActivity } from "./activity.ts"
import { LISTS, type List, PEAKS, type Peak, SUMS, type Sum } from "./marks.ts"

type Edits = { readonly typedEdits: number; readonly untypedEdits: number }

export type ActivityFigures = {
  readonly sums: Readonly<Record<Sum, number>>
  readonly peaks: Readonly<Record<Peak, number>>
  /** The most frequent first. */
  readonly lists: Readonly<Record<List, readonly Named[]>>
  /** The dates with any activity, oldest first. */
  readonly days: readonly (Edits & { readonly date: IsoDate })[]
  /** The most edited first. */
  readonly projects: readonly (Edits & { readonly project: string | null })[]
}

function recordOf<Key extends string, Value>(keys: readonly Key[], valueAt: (key: Key) => Value) {
  // `fromEntries` forgets which keys it was given.
  return Object.fromEntries(keys.map((key) => [key, valueAt(key)])) as Record<Key, Value>
}

const total = (parts: readonly ProjectActivity[], sum: Sum) => sumBy(parts, ({ sums }) => sums[sum] ?? 0)

const editsIn = (parts: readonly ProjectActivity[]): Edits => ({
  typedEdits: total(parts, "typedEdits"),
  untypedEdits: total(parts, "untypedEdits"),
})

function ranked(parts: readonly ProjectActivity[], list: List): Named[] {
  const all = parts.flatMap(({ lists }) => lists[list] ?? [])
  return [...groupBy(all, ({ name }) => name)]
    .map(([name, same]) => ({ name, count: sumBy(same, ({ count }) => count) }))
    .sort((a, b) => b.count - a.count || (a.name < b.name ? -1 : 1))
}

/** What editors reported in part of a history. It is yours, so no choice of agent narrows it. */
export function activityOf(
  history: { readonly days: readonly DaySummary[] },
  selection: Selection = {},
): ActivityFigures {
  const parts = daysIn(history.days, selection).flatMap(({ date, activity }) =>
    activity
      .filter(({ project }) => isSelected({ agent: null, project }, { projects: selection.projects }))
      .map((part) => ({ ...part, date })),
  )
  return {
    sums: recordOf(SUMS, (sum) => total(parts, sum)),
    peaks: recordOf(PEAKS, (peak) => parts.reduce((most, { peaks }) => Math.max(most, peaks[peak] ?? 0), 0)),
    lists: recordOf(LISTS, (list) => ranked(parts, list)),
    days: [...groupBy(parts, ({ date }) => date)]
      .map(([date, same]) => ({ date, ...editsIn(same) }))
      .sort((a, b) => (a.date < b.date ? -1 : 1)),
    projects: [...groupBy(parts, ({ project }) => project)]
      .map(([project, same]) => ({ project, ...editsIn(same) }))
      .sort((a, b) => b.typedEdits + b.untypedEdits - a.typedEdits - a.untypedEdits),
  }
}
