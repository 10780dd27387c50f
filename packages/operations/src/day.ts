import {
  DAY_MS,
  type Days,
  daysOf,
  type Folded,
  type IsoDate,
  localDay,
  momentOf,
  report,
  timelines,
  totalsOf,
  union,
  utcMidnight,
} from "@lull/core/internal"
import type { Caller } from "./caller.ts"
import { loadHistory } from "./history.ts"
import { catchUp } from "./import.ts"
import { nameProjects, namesakesOf, namesOf } from "./projects.ts"
import { currentSettings } from "./settings.ts"

type Wanted = { readonly date?: IsoDate | undefined; readonly project?: string | undefined }

/** One local day of a history, today unless another is named. `project` is an id. */
export function dayIn(caller: Caller, history: Days & Pick<Folded, "view">, wanted: Wanted) {
  const { date: today, zone } = history.view.calendar
  const { date = today, project } = wanted
  const all = totalsOf(history, {})
  const projects = nameProjects(caller, new Set(all.flatMap((day) => day.projects)))
  const ids = project === undefined ? undefined : namesakesOf([project], projects)
  const selection = { since: date, until: date, projects: ids }

  const parts = [...daysOf(history, selection)]
  const usual = localDay(momentOf(utcMidnight(date) + DAY_MS / 2, zone), zone)
  const shown = timelines({ days: parts, settings: history.settings }, selection)
  const drawn = all.filter(
    (day) => day.hasEeg || (ids ? day.projects.some((id) => ids.includes(id)) : day.times),
  )
  const dates = [...drawn.map((day) => day.date), today].sort()
  const { agents, projects: shares, counters, turnLengths, models, ...figures } = report(history, selection)
  const nameOf = namesOf([...projects, ...nameProjects(caller, new Set(all.flatMap((day) => day.folders)))])
  return {
    date,
    today,
    zone: (parts.at(-1) ?? usual).zone,
    from: (parts[0] ?? usual).from,
    to: (parts.at(-1) ?? usual).to,
    dates: [...new Set(dates)],
    previous: dates.findLast((each) => each < date) ?? null,
    next: dates.find((each) => each > date) ?? null,
    turns: shown
      .flatMap(({ lanes }) => lanes)
      .map(({ owner: { agent, session, project, folder }, work, blocks }) => ({
        agent,
        session,
        projectName: nameOf(project),
        worktreeName: nameOf(folder),
        work,
        blocks,
      })),
    desk: union(shown.flatMap(({ desk }) => desk)),
    lulls: shown.flatMap(({ lulls }) => lulls),
    breaks: shown.flatMap(({ breaks }) => breaks),
    eeg: parts.flatMap((part) => part.eeg),
    totals: figures,
  }
}

export async function readDay(caller: Caller, wanted: Wanted) {
  const settings = currentSettings(caller)
  await catchUp(caller, settings)
  return dayIn(caller, loadHistory(caller, settings, {}), wanted)
}
