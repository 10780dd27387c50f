import { addDays, breakFigures, daysIn, report, timelines, turnLog, weekdayOf } from "@lull/core"
import { namesOf } from "./projects.ts"
import type { Selected } from "./query.ts"

export type NamedReport = ReturnType<typeof reportOf>

export function reportOf({ history, today, selection, projects, skippedLines }: Selected) {
  const figures = report(history, selection)
  const nameOf = namesOf(projects)
  const breaksSince = (since: string) => breakFigures(daysIn(history.days, { since, until: today })).count
  return {
    since: selection.since ?? figures.days[0]?.date ?? null,
    until: selection.until ?? figures.days.at(-1)?.date ?? null,
    ...figures,
    breaks: {
      ...figures.breaks,
      today: breaksSince(today),
      sinceMonday: breaksSince(addDays(today, -weekdayOf(today))),
    },
    projects: figures.projects.map((share) => ({ ...share, name: nameOf(share.project) })),
    skippedLines,
  }
}

/** What happened when, on the latest days of a report. */
export function latestTimelines({ history, selection }: Selected, { days }: NamedReport) {
  const since = days.slice(-history.settings.report.days)[0]?.date
  return since ? timelines(history, { ...selection, since }) : []
}

export type NamedTurn = ReturnType<typeof turnsOf>[number]

export function turnsOf({ history, selection, projects }: Selected) {
  const nameOf = namesOf(projects)
  return turnLog(history, selection).map((turn) => ({ ...turn, projectName: nameOf(turn.project) }))
}
