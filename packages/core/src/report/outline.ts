import type { DaySummary } from "../days/days.ts"
import { BLANK_PAGES } from "../days/pages.ts"
import { NONE } from "../reducer.ts"
import { isInPeriod, type Period } from "./selection.ts"

/** Days that may be too many to hold. With `wholeDays`, which gives the same days in turn, `days` may be outlines. */
export type Outlined = {
  /** @internal */
  readonly days: readonly DaySummary[]
  /** @internal */
  readonly wholeDays?: Iterable<DaySummary> | undefined
}

/** A filter that lets through the first item with each key. */
export function firstOfEach<Item>(keyOf: (item: Item) => unknown): (item: Item) => boolean {
  const seen = new Set()
  return (item) => seen.size < seen.add(keyOf(item)).size
}

/**
 * A day in a small part of the room: its breaks, the turns carried into it, and enough to tell which
 * projects and agents it has, and whether it has any EEG. Nothing else in it adds up.
 */
export function outlineOf(day: DaySummary): DaySummary {
  const isNewOwner = firstOfEach<DaySummary["turns"][number]>(({ agent, project }) =>
    JSON.stringify([agent, project]),
  )
  const turns = day.turns
    .filter((turn) => isNewOwner(turn) || turn.startedAt < day.from)
    .map((turn) => (turn.startedAt < day.from ? turn : { ...turn, work: NONE, blocks: NONE }))
  const isNewProject = firstOfEach(({ project }: { readonly project: string | null }) => project)
  turns.forEach(isNewProject)
  return {
    ...day,
    ...BLANK_PAGES,
    turns,
    desk: day.desk.filter(isNewProject),
    tallies: day.tallies.filter(({ owner }) => isNewProject(owner)),
    eeg: day.eeg.slice(0, 1),
  }
}

/** The period's days, whole, one at a time. */
export function* wholeDaysIn({ days, wholeDays = days }: Outlined, period: Period): Generator<DaySummary> {
  for (const day of wholeDays) if (isInPeriod(day.date, period)) yield day
}
