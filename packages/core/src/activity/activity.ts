import { type Daily, NO_DAYS, rowsOn, withRows } from "../days/daily.ts"
import { indexFor, withRow } from "../days/rows.ts"
import type { Input } from "../events/event.ts"
import { NONE, type Reducer } from "../reducer.ts"
import type { LocalDay } from "../time/zone.ts"
import { type List, type Marks, marksOf, type Peak, type Sum } from "./marks.ts"

/** More than anyone opens in a day. Those beyond are counted under no project. */
export const MAX_PROJECTS = 50
/** Names come from outside, so a list is cut off. Those beyond are counted as "other". */
export const MAX_NAMES = 40

export type Named = { readonly name: string; readonly count: number }

/** What editors reported of one project on one day. What never happened is left out. */
export type ProjectActivity = {
  readonly project: string | null
  readonly sums: Readonly<Partial<Record<Sum, number>>>
  readonly peaks: Readonly<Partial<Record<Peak, number>>>
  readonly lists: Readonly<Partial<Record<List, readonly Named[]>>>
}

export type Activity = Daily<ProjectActivity>

type Amounts<Key extends string> = Readonly<Partial<Record<Key, number>>>

function merged<Key extends string>(
  known: Amounts<Key>,
  more: Amounts<Key> | undefined,
  combine: (a: number, b: number) => number,
): Amounts<Key> {
  if (!more) return known
  const result: Partial<Record<Key, number>> = { ...known }
  for (const key in more) result[key] = combine(known[key] ?? 0, more[key] ?? 0)
  return result
}

/** An infinite sum would not survive JSON. */
const add = (a: number, b: number) => Math.min(a + b, Number.MAX_SAFE_INTEGER)

function withName(list: readonly Named[], given: string, weight: number): readonly Named[] {
  const name = list.length < MAX_NAMES || list.some((each) => each.name === given) ? given : "other"
  const index = indexFor(list, (each) => each.name === name)
  return withRow(list, index, { name, count: add(list[index]?.count ?? 0, weight) })
}

function marked(known: ProjectActivity, { sums, peaks, names = {}, weight = 1 }: Marks): ProjectActivity {
  let { lists } = known
  let list: List
  for (list in names) {
    const name = names[list]
    if (name) lists = { ...lists, [list]: withName(lists[list] ?? NONE, name, weight) }
  }
  return {
    project: known.project,
    sums: merged(known.sums, sums, add),
    peaks: merged(known.peaks, peaks, Math.max),
    lists,
  }
}

type Earlier = { readonly calendar: LocalDay }

function evolve(state: Activity, event: Input, { calendar }: Earlier): Activity {
  const marks = marksOf(event)
  if (!marks) return state
  const known = rowsOn(state, calendar)
  const given = ("project" in event ? event.project : null) ?? null
  const project = known.length < MAX_PROJECTS || known.some((each) => each.project === given) ? given : null
  const index = indexFor(known, (each) => each.project === project)
  const next = marked(known[index] ?? { project, sums: {}, peaks: {}, lists: {} }, marks)
  return withRows(state, calendar, withRow(known, index, next))
}

/** Today's activity in editors, by project. */
export const activity = (): Reducer<Activity, readonly ProjectActivity[], Earlier> => ({
  initial: NO_DAYS,
  evolve,
  view: (state, _, { calendar }) => rowsOn(state, calendar),
  ignores: ["agent.acted"],
})
