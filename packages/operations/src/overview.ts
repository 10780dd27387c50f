import { daysIn, timelines } from "@lull/core"
import * as Effect from "effect/Effect"
import { namesakesOf, projectIdsIn } from "./projects.ts"
import { type Query, type Selected, select } from "./query.ts"
import { reportOf, turnsOf } from "./report.ts"

/** More than anyone scrolls through. `lull turns` has them all. */
const MAX_TURNS = 300

export type Overview = ReturnType<typeof overviewOf>

/** A period as the history view and the HTML report show it. */
export const overviewOf = (selected: Selected, { period, since, until }: Query) => ({
  period: since || until ? null : (period ?? selected.history.settings.report.period),
  today: selected.today,
  hasHistory: selected.hasHistory,
  report: reportOf(selected),
  turns: turnsOf(selected).slice(-MAX_TURNS).reverse(),
})

function choicesIn({ history, selection: { since, until }, projects }: Selected) {
  const ids = projectIdsIn(daysIn(history.days, { since, until }))
  const byName = new Map(projects.filter(({ id }) => ids.has(id)).map(({ id, name }) => [name, { id, name }]))
  const agents = timelines(history, { since, until }).flatMap(({ lanes }) =>
    lanes.map(({ owner }) => owner.agent),
  )
  return {
    projects: [...byName.values()].sort((a, b) => a.name.localeCompare(b.name)),
    agents: [...new Set(agents)].sort(),
  }
}

/** An overview, with what it can be narrowed to. */
export const browseHistory = (query: Query) =>
  Effect.map(select(query), (selected) => {
    const { selection, projects } = selected
    const ids = selection.projects && namesakesOf(selection.projects, projects)
    const overview = overviewOf({ ...selected, selection: { ...selection, projects: ids } }, query)
    return { ...overview, choices: choicesIn(selected) }
  })
