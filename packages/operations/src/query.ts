import {
  addDays,
  type DayDigest,
  type DaySummary,
  type Folded,
  type IsoDate,
  type Outlined,
  outlineOf,
  type Period,
  type PeriodName,
  periodNamed,
  type Selection,
  utcDate,
} from "@lull/core/internal"
import { type Keeping, packed } from "@lull/ledger/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { loadHistory, type Trial } from "./history.ts"
import { Host } from "./host.ts"
import { catchUp } from "./import.ts"
import { nameProjects, namesakesOf, type Project, projectIdsIn, projectsCalled } from "./projects.ts"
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
  readonly history: Outlined & Pick<Folded, "settings" | "now">
  /** Of the selection, from this week or earlier on. With them, `history` holds only the latest days. */
  readonly digests?: readonly DayDigest[] | undefined
  /** The same for every agent and project. */
  readonly allDigests?: readonly DayDigest[] | undefined
  readonly today: IsoDate
  readonly selection: Selection
  readonly projects: readonly Project[]
  readonly skippedLines: number
  /** Whether there is any history at all, in the period or out of it. */
  readonly hasHistory: boolean
}

export const unknown = (kind: string, wanted: string, known: Iterable<string>) =>
  `No ${kind} is called "${wanted}". The ledger has: ${[...new Set(known)].sort().join(", ") || "none"}.`

/** A period that reaches further back is added up from digests. */
const MAX_WHOLE_DAYS = 45

const selecting = (query: Query, mayDigest: boolean, keeping?: Keeping) =>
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
    const { since, until } = periodOn(yesterday)
    // This week's breaks are shown with any period.
    const earliest = since && [since, addDays(yesterday, -7)].sort()[0]
    const isDigested = mayDigest && (since === undefined || since < addDays(yesterday, -MAX_WHOLE_DAYS))
    const load = (digested?: Selection) =>
      loadHistory(settings, query, earliest, undefined, { ...keeping, digested })
    const history = yield* load(isDigested ? { since, until } : undefined)
    const today = history.view.calendar.date

    const projects = yield* nameProjects(
      isDigested ? new Set(history.digests.flatMap((day) => day.projects)) : projectIdsIn(history.days),
    )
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
    const owners = isDigested
      ? history.digests.map(({ work }) => work)
      : history.days.map(({ turns }) => turns)
    const agents = !query.agent ? [] : owners.flatMap((ofDay) => ofDay.map((owner) => owner.agent))
    const agent =
      query.agent && (agents.find((each) => each.toLowerCase() === query.agent?.toLowerCase()) ?? query.agent)
    if (agent && !agents.includes(agent)) warn(unknown("agent", agent, agents))

    const ids = wanted?.map(({ id }) => id)
    const selection = { ...periodOn(today), agent, projects: ids && namesakesOf(ids, projects) }
    const narrowed = isDigested && (agent !== undefined || ids) ? yield* load(selection) : history
    const selected: Selected = {
      history: narrowed,
      digests: isDigested ? narrowed.digests : undefined,
      allDigests: isDigested ? history.digests : undefined,
      today,
      selection,
      projects,
      skippedLines: history.skippedLines,
      hasHistory:
        history.days.length + history.digests.length > 0 || (earliest !== undefined && !history.isEmpty),
    }
    return selected
  })

/** Each day is an outline, with the parts that `partsOf` takes from it. */
export const select = (query: Query, partsOf: (day: DaySummary) => Partial<DaySummary>) =>
  selecting(query, false, { keep: (day) => ({ ...outlineOf(day), ...partsOf(day) }) })

/** Outlines, and the whole days one at a time. */
export const selectToStream = (query: Query) => selecting(query, false, { keep: outlineOf, pack: packed })

/** Enough for `reportOf`, `latestTimelines` and `overviewOf`, in little memory however long the period. */
export const selectForReport = (query: Query) => selecting(query, true)
