import { daysIn, digestsOf, LATEST_TURNS } from "@lull/core/internal"
import * as Effect from "effect/Effect"
import { type Query, type Selected, selectForReport } from "./query.ts"
import { reportOf, turnsOf } from "./report.ts"

export type Overview = ReturnType<typeof overviewOf>

/** A period as the history view and the HTML report show it. */
export const overviewOf = (selected: Selected, { period, since, until }: Query) => ({
  period: since || until ? null : (period ?? selected.history.settings.report.period),
  today: selected.today,
  hasHistory: selected.hasHistory,
  report: reportOf(selected),
  turns: [...turnsOf(selected)].slice(-LATEST_TURNS).reverse(),
})

function choicesIn({ history, allDigests, selection: { since, until }, projects }: Selected) {
  const days = daysIn(allDigests ?? digestsOf(history), { since, until })
  const ids = new Set(days.flatMap((day) => day.projects))
  const byName = new Map(projects.filter(({ id }) => ids.has(id)).map(({ id, name }) => [name, { id, name }]))
  const agents = days.flatMap(({ work }) => work.map(({ agent }) => agent))
  return {
    projects: [...byName.values()].sort((a, b) => a.name.localeCompare(b.name)),
    agents: [...new Set(agents)].sort(),
  }
}

/** An overview, with what it can be narrowed to. */
export const browseHistory = (query: Query) =>
  Effect.map(selectForReport(query), (selected) => ({
    ...overviewOf(selected, query),
    choices: choicesIn(selected),
  }))
