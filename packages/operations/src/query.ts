import {
  addDays,
  type Folded,
  type IsoDate,
  type Period,
  type PeriodName,
  periodNamed,
  type Selection,
  utcDate,
} from "@lull/core"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { loadHistory, type Trial } from "./history.ts"
import { Host } from "./host.ts"
import { catchUp } from "./import.ts"
import { nameProjects, type Project, projectIdsIn, projectsCalled } from "./projects.ts"
import { currentSettings } from "./settings.ts"

/** Which part of the history a user asks about. */
export type Query = Trial &
  Period & {
    readonly period?: PeriodName | undefined
    readonly agent?: string | undefined
    /** A name, an id or a folder. */
    readonly project?: string | undefined
  }

/** A history, with a query turned into the dates and ids that `core` selects by. */
export type Selected = {
  readonly history: Pick<Folded, "days" | "settings" | "now">
  readonly today: IsoDate
  readonly selection: Selection
  readonly projects: readonly Project[]
  readonly skippedLines: number
  /** Whether there is any history at all, in the period or out of it. */
  readonly hasHistory: boolean
}

export const unknown = (kind: string, wanted: string, known: Iterable<string>) =>
  `No ${kind} is called "${wanted}". The ledger has: ${[...new Set(known)].sort().join(", ") || "none"}.`

export const select = (query: Query) =>
  Effect.gen(function* () {
    const { warn } = yield* Host
    const settings = yield* currentSettings(query.overrides)
    yield* catchUp(settings)

    const periodOn = (today: IsoDate): Period =>
      query.since || query.until
        ? { since: query.since, until: query.until }
        : periodNamed(query.period ?? settings.report.period, today)
    // The ledger's zone is not known yet, but no zone is a whole day behind UTC.
    const yesterday = addDays(utcDate(query.at ?? (yield* Clock.currentTimeMillis)), -1)
    const { since } = periodOn(yesterday)
    // This week's breaks are shown with any period.
    const earliest = since && [since, addDays(yesterday, -7)].sort()[0]
    const history = yield* loadHistory(settings, query, earliest)
    const today = history.view.calendar.date

    const projects = yield* nameProjects(projectIdsIn(history.days))
    const wanted = query.project === undefined ? undefined : projectsCalled(query.project, projects)
    if (query.project !== undefined && wanted?.length === 0) {
      warn(
        unknown(
          "project",
          query.project,
          projects.map(({ name }) => name),
        ),
      )
    }
    const agents = !query.agent ? [] : history.days.flatMap(({ turns }) => turns.map((turn) => turn.agent))
    const agent =
      query.agent && (agents.find((each) => each.toLowerCase() === query.agent?.toLowerCase()) ?? query.agent)
    if (agent && !agents.includes(agent)) warn(unknown("agent", agent, agents))

    const selected: Selected = {
      history,
      today,
      selection: { ...periodOn(today), agent, projects: wanted?.map(({ id }) => id) },
      projects,
      skippedLines: history.skippedLines,
      hasHistory: history.days.length > 0 || (earliest !== undefined && !history.isEmpty),
    }
    return selected
  })
