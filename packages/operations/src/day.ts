import {
  clip,
  DAY_MS,
  type DaySummary,
  daysIn,
  type Folded,
  type IsoDate,
  isInPeriod,
  localDay,
  momentOf,
  outlineOf,
  report,
  timelines,
  union,
  utcDate,
  utcMidnight,
} from "@lull/core/internal"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import { loadHistory } from "./history.ts"
import { nameProjects, namesakesOf, namesOf, projectIdsIn } from "./projects.ts"
import { currentSettings } from "./settings.ts"

type Wanted = { readonly date?: IsoDate | undefined; readonly project?: string | undefined }

/** One local day of a history, today unless another is named. `project` is an id. */
export const dayIn = (history: Pick<Folded, "days" | "settings" | "view">, wanted: Wanted) =>
  Effect.gen(function* () {
    const { date: today, zone } = history.view.calendar
    const { date = today, project } = wanted
    const projects = yield* nameProjects(projectIdsIn(history.days))
    const ids = project === undefined ? undefined : namesakesOf([project], projects)
    const selection = { since: date, until: date, projects: ids }

    const parts = daysIn(history.days, selection)
    const usual = localDay(momentOf(utcMidnight(date) + DAY_MS / 2, zone), zone)
    const shown = timelines(history, selection)
    const drawn = [
      ...timelines(history, { projects: ids }),
      ...history.days.filter(({ eeg }) => eeg.length > 0),
    ]
    const dates = [...drawn.map((day) => day.date), today].sort()
    const { turns, agentWorkedMs, agentWallMs, waitedMs, estimatedWaitedMs, deskMs, lullMs } = report(
      history,
      selection,
    )
    const nameOf = namesOf(projects)
    return {
      date,
      today,
      zone: (parts.at(-1) ?? usual).zone,
      from: (parts[0] ?? usual).from,
      to: (parts.at(-1) ?? usual).to,
      previous: dates.findLast((each) => each < date) ?? null,
      next: dates.find((each) => each > date) ?? null,
      turns: shown
        .flatMap(({ lanes }) => lanes)
        .map(({ owner: { agent, session, project }, work, blocks }) => ({
          agent,
          session,
          projectName: nameOf(project),
          work,
          blocks,
        })),
      desk: union(shown.flatMap(({ desk }) => desk)),
      lulls: shown.flatMap(({ lulls }) => lulls),
      // Breaks are yours, so no choice of project narrows them.
      breaks: parts.flatMap((part) => clip(part.breaks, part)),
      eeg: parts.flatMap((part) => part.eeg),
      totals: { turns, agentWorkedMs, agentWallMs, waitedMs, estimatedWaitedMs, deskMs, lullMs },
    }
  })

export const readDay = (wanted: Wanted) =>
  Effect.gen(function* () {
    // The ledger's zone is not known yet, but no zone is a whole day behind UTC.
    const yesterday = utcDate((yield* Clock.currentTimeMillis) - DAY_MS)
    const whole = { since: wanted.date ?? yesterday, until: wanted.date }
    const keep = (day: DaySummary) => (isInPeriod(day.date, whole) ? day : outlineOf(day))
    return yield* dayIn(
      yield* loadHistory(yield* currentSettings(), {}, undefined, undefined, { keep }),
      wanted,
    )
  })
