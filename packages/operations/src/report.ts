import {
  answersOf,
  daysIn,
  eachTurn,
  findingsOf,
  gainOf,
  type LoggedTurn,
  mondayOf,
  type Period,
  periodNamed,
  reportFrom,
  sumBy,
  timelines,
  weekBefore,
} from "@lull/core/internal"
import { firstIdOf, namesOf } from "./projects.ts"
import type { Selected } from "./query.ts"

const WEEK_ON_WEEK = ["Agents worked", "Done and waiting", "You sat", "Up each desk hour"]

export type NamedReport = ReturnType<typeof namedReport>

function figuresOf({ history, totals, today, projects, worktrees }: Selected, period: Period) {
  const figures = reportFrom(totals, history.settings, period, firstIdOf(projects))
  const nameOf = namesOf([...projects, ...worktrees])
  const breaksSince = (since: string) =>
    sumBy(daysIn(totals, { since, until: today }), ({ breaks }) => breaks.length)
  const named = figures.projects.map((share) => ({
    ...share,
    name: nameOf(share.project),
    worktrees: share.worktrees.map((worktree) => ({ ...worktree, name: nameOf(worktree.folder) })),
  }))
  return {
    since: period.since ?? figures.days[0]?.date ?? null,
    until: period.until ?? figures.days.at(-1)?.date ?? null,
    ...figures,
    breaks: { ...figures.breaks, today: breaksSince(today), sinceMonday: breaksSince(mondayOf(today)) },
    gain: gainOf(figures),
    projects: named,
    findings: findingsOf({ ...figures, projects: named }),
  }
}

export const reportOf = (selected: Selected) =>
  selected.history.withPrices?.(() => namedReport(selected)) ?? namedReport(selected)

function namedReport(selected: Selected) {
  const { history, totals, today, selection, before, projects, worktrees, skippedLines } = selected
  const [thisWeek, lastWeek] = [periodNamed("week", today), weekBefore(today)].map((week) =>
    reportFrom(totals, history.settings, week),
  )
  const [project, worktree] = [selection.projects, selection.folders].map((ids) =>
    namesOf([...projects, ...worktrees])(ids?.[0] ?? null),
  )
  return {
    ...figuresOf(selected, selection),
    /** What it is narrowed to. */
    only: { agent: selection.agent ?? null, project: project ?? null, worktree: worktree ?? null },
    previous: before ? figuresOf(selected, before) : null,
    lastWeek: lastWeek ? gainOf(lastWeek) : null,
    /** This week so far against the last, for a period that has none before it. */
    weekOnWeek:
      thisWeek && !before
        ? answersOf(thisWeek, lastWeek).flatMap(({ label, change }) =>
            change && WEEK_ON_WEEK.includes(label) ? [{ label, change }] : [],
          )
        : [],
    skippedLines,
  }
}

/** What happened when, on the latest days of a report. */
export function latestTimelines({ history, selection }: Selected, { days }: NamedReport) {
  const since = days.slice(-history.settings.report.days)[0]?.date
  return since ? timelines(history, { ...selection, since }) : []
}

export type NamedTurn = LoggedTurn & { readonly projectName: string | null }

/** Made as they are read, and anew for each reading. */
export const turnsOf = ({ history, selection, projects }: Selected): Iterable<NamedTurn> => ({
  *[Symbol.iterator]() {
    const nameOf = namesOf(projects)
    for (const turn of eachTurn(history, selection)) yield { ...turn, projectName: nameOf(turn.project) }
  },
})
