import {
  type DaySummary,
  type FileToReview,
  firstOfEach,
  focusFigures,
  groupBy,
  isInPeriod,
  partsOf,
  type Shield,
} from "@lull/core/internal"
import { appendNow } from "./breaks.ts"
import type { Caller } from "./caller.ts"
import { type FoundFile, findFiles } from "./file-names.ts"
import { loadHistory, type Trial } from "./history.ts"
import { catchUp } from "./import.ts"
import { pausedOf } from "./pause.ts"
import { nameProjects, namesakesOf, namesOf, type Project, projectsCalled } from "./projects.ts"
import { type Query, select, unknown } from "./query.ts"
import { currentSettings } from "./settings.ts"

const USUAL_PERIOD = "7d"

export type CurrentFocus = Awaited<ReturnType<typeof currentFocus>>
export type NamedFocus = Awaited<ReturnType<typeof browseFocus>>

/** Your attention now, and why it has no score if it has none. */
export async function currentFocus(caller: Caller, trial: Trial) {
  const settings = currentSettings(caller, trial.overrides)
  if (trial.at === undefined) await catchUp(caller, settings)
  const { view, pause } = loadHistory(caller, settings, trial)
  const cause = !settings.focus.enabled ? "off" : pausedOf(pause) ? "paused" : "few-edits"
  return {
    ...view.attention,
    eeg: view.eeg,
    whyNoScore: view.attention.focus === null ? cause : null,
  } as const
}

/** A forced shield lasts until it is changed, or the day ends. */
export function setShield(caller: Caller, shield: Shield) {
  appendNow(caller, (at) => ({ type: "shield.set", at, shield }))
  return { shield }
}

const editedProjects = (days: readonly DaySummary[]) =>
  new Set(
    days.flatMap(({ files, written, commits }) =>
      [...files, ...written, ...commits].flatMap(({ project }) => project ?? []),
    ),
  )

const focusParts = ({ focus, eeg, files, written, commits }: DaySummary) => ({
  focus,
  eeg,
  files,
  written,
  commits,
})

/** Enough for a streak, and for the projects that were edited. */
function tracesOfFocus({ focus, files, written, commits }: DaySummary) {
  const isNewProject = firstOfEach(({ project }: { readonly project: string | null }) => project)
  return {
    focus: focus.filter(({ isDeep }) => isDeep).slice(0, 1),
    files: files.filter(isNewProject),
    written: written.filter(isNewProject),
    commits: commits.filter(isNewProject),
  }
}

async function findAll(caller: Caller, review: readonly FileToReview[], projects: readonly Project[]) {
  const found = new Map<string, FoundFile>()
  for (const [project, files] of groupBy(review, (each) => each.project)) {
    const root = projects.find(({ id }) => id === project)?.path
    const ids = files.map(({ file }) => file)
    if (root) for (const [id, file] of await findFiles(caller, root, ids)) found.set(id, file)
  }
  return found
}

/** A period's focus, with the projects that it can be narrowed to. */
export async function browseFocus(caller: Caller, { project, agent: _, ...query }: Query) {
  const period = query.since || query.until ? null : (query.period ?? USUAL_PERIOD)
  // A project is chosen here, since one that was only ever edited is unknown to `select`.
  const selected = await select(caller, { ...query, period: period ?? undefined })
  const { selection, today } = selected
  // A streak may have begun before the period.
  const since = selected.history.settings.deepWork.streaks ? undefined : selection.since
  const history = partsOf(selected.history, { since }, (day) =>
    isInPeriod(day.date, selection) ? focusParts(day) : tracesOfFocus(day),
  )

  const known = nameProjects(caller, editedProjects(history.days))
  const called = project === undefined ? undefined : projectsCalled(project, known).map(({ id }) => id)
  const names = known.map(({ name }) => name)
  if (project !== undefined && called?.length === 0) caller.warn(unknown("project", project, names))
  const projects = called && namesakesOf(called, known)

  const figures = focusFigures(history, { ...selection, projects }, today)
  const found = await findAll(caller, figures.review, known)
  const nameOf = namesOf(known)
  return {
    period,
    since: selection.since ?? null,
    until: selection.until ?? null,
    today,
    ...figures,
    review: figures.review.map((each) => ({
      ...each,
      projectName: nameOf(each.project),
      path: found.get(each.file)?.path ?? null,
      name: found.get(each.file)?.name ?? null,
    })),
    commits: figures.commits.map((each) => ({ ...each, projectName: nameOf(each.project) })),
    choices: [...new Map(known.map(({ id, name }) => [name, { id, name }])).values()].sort((a, b) =>
      a.name.localeCompare(b.name),
    ),
  }
}
