import { daysIn, isNarrowed, LATEST_TURNS, totalsOf } from "@lull/core/internal"
import type { Caller } from "./caller.ts"
import type { Project } from "./projects.ts"
import { type Query, type Selected, select } from "./query.ts"
import { reportOf, turnsOf } from "./report.ts"

export type Overview = ReturnType<typeof overviewOf>

/** Only as many days are read as it takes. */
function latestTurns(selected: Selected) {
  const { totals, selection } = selected
  let count = 0
  const first = daysIn(totals, selection).findLast(({ lengths }) => {
    count += lengths.length
    return count >= LATEST_TURNS
  })
  return [...turnsOf({ ...selected, selection: { ...selection, since: first?.date ?? selection.since } })]
    .slice(-LATEST_TURNS)
    .reverse()
}

/** A period as the history view and the HTML report show it. */
export const overviewOf = (selected: Selected, { period, since, until }: Query) => ({
  period: since || until ? null : (period ?? selected.history.settings.report.period),
  today: selected.today,
  hasHistory: selected.hasHistory,
  report: reportOf(selected),
  turns: latestTurns(selected),
})

function choicesIn({ history, totals, selection, projects, worktrees }: Selected) {
  const { since, until } = selection
  const days = daysIn(isNarrowed(selection) ? totalsOf(history, { since }) : totals, { since, until })
  function among(named: readonly Project[], ids: ReadonlySet<string>) {
    const byName = new Map(named.filter(({ id }) => ids.has(id)).map(({ id, name }) => [name, { id, name }]))
    return [...byName.values()].sort((a, b) => a.name.localeCompare(b.name))
  }
  const work = days.flatMap((day) => day.work)
  const ofProject = work.filter(({ project }) => selection.projects?.includes(project ?? "") ?? true)
  return {
    projects: among(projects, new Set(days.flatMap((day) => day.projects))),
    worktrees: among(worktrees, new Set(ofProject.flatMap(({ folder }) => folder ?? []))),
    agents: [...new Set(work.map(({ agent }) => agent))].sort(),
  }
}

/** An overview, with what it can be narrowed to. */
export async function browseHistory(caller: Caller, query: Query) {
  const selected = await select(caller, query)
  return {
    ...overviewOf(selected, query),
    choices: choicesIn(selected),
  }
}
