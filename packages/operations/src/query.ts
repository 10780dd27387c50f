import {
  type Days,
  type DayTotals,
  dateCalled,
  type IsoDate,
  type Period,
  type PeriodName,
  periodBefore,
  periodNamed,
  type Selection,
  totalsOf,
  weekBefore,
} from "@lull/core/internal"
import type { History } from "@lull/ledger"
import type { Caller } from "./caller.ts"
import { loadHistory, type Trial } from "./history.ts"
import { catchUp } from "./import.ts"
import { nameProjects, namesakesOf, type Project, projectsCalled } from "./projects.ts"
import { currentSettings } from "./settings.ts"

/** Which part of the history a user asks about. */
export type Query = Trial &
  Period & {
    readonly period?: PeriodName | undefined
    readonly agent?: string | undefined
    /** A name, an id or a folder. */
    readonly project?: string | undefined
    /** The same of one worktree. */
    readonly worktree?: string | undefined
  }

/** A history, with a query turned into the dates and ids that `core` selects by. */
export type Selected<Of = Days & { readonly now: number } & Partial<Pick<History, "withPrices">>> = {
  readonly history: Of
  /** Of the selection, from this week or earlier on. */
  readonly totals: readonly DayTotals[]
  readonly today: IsoDate
  readonly selection: Selection
  /** The period to compare with. */
  readonly before?: Period | undefined
  readonly projects: readonly Project[]
  readonly worktrees: readonly Project[]
  readonly skippedLines: number
  /** Whether there is any history at all, in the period or out of it. */
  readonly hasHistory: boolean
}

export const unknown = (kind: string, wanted: string, known: Iterable<string>) =>
  `No ${kind} is called "${wanted}". The ledger has: ${[...new Set(known)].sort().join(", ") || "none"}.`

/** The dates that a query means, with the name of their period if they have one. */
export function datesOf({ period, since, until }: Query, usual: PeriodName, today: IsoDate) {
  if (!since && !until) return { ...periodNamed(period ?? usual, today), name: period ?? usual }
  const [first, last] = [since, until].map((text) => text && dateCalled(text, today))
  if (first && last && first > last) throw new Error(`${since} is ${first}, which is after ${last}.`)
  return { since: first, until: last, name: undefined }
}

/** Imports what is new, and finds what a query means. */
export async function select(caller: Caller, query: Query) {
  const { warn } = caller
  const settings = currentSettings(caller, query.overrides)
  await catchUp(caller, settings)
  const history = loadHistory(caller, settings, query)
  const today = history.view.calendar.date
  const { since, until, name } = datesOf(query, settings.report.period, today)
  const before = periodBefore({ since, until }, today, name)

  const { agents } = history
  const agent =
    query.agent && (agents.find((each) => each.toLowerCase() === query.agent?.toLowerCase()) ?? query.agent)
  if (agent && !agents.includes(agent)) warn(unknown("agent", agent, agents))

  // This week and the last are shown with any period.
  const earliest = since && [before?.since ?? since, weekBefore(today).since].sort()[0]
  const ofAgent = totalsOf(history, { since: earliest, agent })
  const projects = nameProjects(caller, new Set(ofAgent.flatMap((day) => day.projects)))
  const worktrees = nameProjects(caller, new Set(ofAgent.flatMap((day) => day.folders)))
  const idsOf = (kind: string, wanted: string | undefined, among: readonly Project[]) => {
    const ids = wanted === undefined ? undefined : projectsCalled(wanted, among).map(({ id }) => id)
    if (wanted !== undefined && ids?.length === 0)
      warn(
        unknown(
          kind,
          wanted,
          among.map((each) => each.name),
        ),
      )
    return ids && namesakesOf(ids, among)
  }
  // `--project` takes a worktree's name too.
  const { project = "" } = query
  const isWorktree =
    projectsCalled(project, projects).length === 0 && projectsCalled(project, worktrees).length > 0
  const selection = {
    since,
    until,
    agent,
    projects: isWorktree ? undefined : idsOf("project", query.project, projects),
    folders: idsOf("worktree", query.worktree ?? (isWorktree ? project : undefined), worktrees),
  }
  const selected: Selected<History> = {
    history,
    totals:
      selection.projects || selection.folders
        ? totalsOf(history, { ...selection, since: earliest })
        : ofAgent,
    today,
    selection,
    before,
    projects,
    worktrees,
    skippedLines: history.skippedLines,
    hasHistory: agents.length > 0 || totalsOf(history, {}).some(holdsAnything),
  }
  return selected
}

const holdsAnything = ({ times, hasEeg, breaks }: DayTotals) => times !== null || hasEeg || breaks.length > 0
