import { hostname } from "node:os"
import {
  addDays,
  datesAmong,
  exportedLines,
  isSessionEvent,
  isTranscriptEvent,
  type LullEvent,
  sessionMark,
  totalsOf,
} from "@lull/core/internal"
import {
  activityWatchText,
  BREAKS,
  csvText,
  DAYS,
  EVENTS,
  type Excerpt,
  type Exportable,
  eventsText,
  jsonText,
  TURNS,
  USAGE,
  wakaTimeText,
} from "@lull/exchange"
import {
  chatLines,
  eventsByDay,
  knownMachine,
  noteOf,
  readExclusions,
  sharedKindText,
} from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { machineCalled } from "./machines.ts"
import { nameProjects, namesOf } from "./projects.ts"
import { type Query, type Selected, select } from "./query.ts"

/** A page gets its file in one piece, through the daemon's memory. */
const MAX_DOWNLOAD_CHARS = 30_000_000

export type ExportWish = Query & { readonly what: Exportable; readonly format?: "csv" | "json" | undefined }

export const excerptOf = ({ history, selection, projects }: Selected): Excerpt => ({
  history,
  selection,
  nameOf: namesOf(projects),
})

/** The selected events, in order. A session's events that name no project go with those that do. */
function* within(days: Iterable<LullEvent[]>, { from, to }: { from: number; to: number }, excerpt: Excerpt) {
  const { agent, projects, folders } = excerpt.selection
  const [sessions, inWorktree] = [new Set<string>(), new Set<string>()]
  function isOfWorktree(event: LullEvent): boolean {
    if (!folders) return true
    if (event.type === "turn.started" && folders.includes(event.folder ?? ""))
      inWorktree.add(sessionMark(event))
    return isTranscriptEvent(event) && inWorktree.has(sessionMark(event))
  }
  function isOfProject(event: LullEvent): boolean {
    if (!projects) return true
    const session = isSessionEvent(event) ? sessionMark(event) : undefined
    if (event.project === undefined) return session !== undefined && sessions.has(session)
    const isWanted = projects.includes(event.project)
    if (session !== undefined) isWanted ? sessions.add(session) : sessions.delete(session)
    return isWanted
  }
  const isOfAgent = (event: LullEvent) => agent === undefined || ("agent" in event && event.agent === agent)
  for (const day of days) {
    for (const event of day) {
      if (event.at >= to) return
      const isWanted =
        event.type === "zone.changed" || (isOfProject(event) && isOfWorktree(event) && isOfAgent(event))
      if (isWanted && event.at >= from) yield event
    }
  }
}

function selectedEvents(caller: Caller, excerpt: Excerpt, { at, machine }: Query) {
  const { home, zone } = caller
  const { startOf } = datesAmong(totalsOf(excerpt.history, {}), zone())
  const { since, until } = excerpt.selection
  const from = since ? startOf(since) : 0
  const to = Math.min(until && until < "9999" ? startOf(addDays(until, 1)) : Infinity, (at ?? Infinity) + 1)
  const only = machine === undefined ? undefined : machineCalled(caller, machine)
  const events = within(eventsByDay(home, from, only), { from, to }, excerpt)
  return { events, only, machine: only ?? knownMachine(home) }
}

/** What was paused, erased and excluded, of one machine or of all. */
function leftOut(caller: Caller, only: string | undefined) {
  const [{ home }, now] = [caller, caller.now()]
  const lines = [...exportedLines(readExclusions(home), now), ...chatLines(home)]
  return lines.filter(({ machine }) => machine === (only ?? machine))
}

/** An export's text, made piece by piece as it is read. Without a period, it covers everything. */
export async function exportOf(caller: Caller, wish: ExportWish) {
  const { what } = wish
  const query = { ...wish, period: wish.period ?? "all" }
  const selected = await select(caller, query)
  const excerpt = excerptOf(selected)
  const as = (format: "csv" | "json", text: Iterable<string>) => ({ format, text })
  if (what === "activitywatch") return as("json", activityWatchText(excerpt, hostname()))
  if (what === "wakatime") return as("json", wakaTimeText(excerpt))
  if (what !== "events") {
    const table = { turns: TURNS, breaks: BREAKS, days: DAYS, usage: USAGE }[what]
    const rows = { columns: table.columns, rows: table.rowsOf(excerpt) }
    return wish.format === "json" ? as("json", jsonText(rows)) : as("csv", csvText(rows))
  }
  const { events, only, machine } = selectedEvents(caller, excerpt, wish)
  if (wish.format === "csv")
    return as("csv", csvText({ columns: EVENTS.columns, rows: EVENTS.rowsOf(events) }))

  function describe(ids: ReadonlySet<string>) {
    const all = new Set([...ids, ...selected.projects.map(({ id }) => id)])
    const projects = nameProjects(caller, all)
    return projects.flatMap(({ id, name }) => {
      const note = ids.has(id) && noteOf(caller.home, id)
      return note ? [{ id, name, kind: note.kind && sharedKindText(note.kind) }] : []
    })
  }
  // The export of one project or agent may be for someone else, and tells of nothing beside it.
  const isNarrowed = (wish.project ?? wish.worktree ?? wish.agent) !== undefined
  return as("json", eventsText(events, machine, describe, isNarrowed ? [] : leftOut(caller, only)))
}

/** Without it, a spreadsheet reads a file in the system's old encoding. */
export const startOfFile = (format: "csv" | "json") => (format === "csv" ? "\ufeff" : "")

/** An export as a file for a browser to save. */
export async function downloadOf(caller: Caller, wish: ExportWish) {
  const { format, text: pieces } = await exportOf(caller, wish)
  let text: string = startOfFile(format)
  for (const piece of pieces) {
    text += piece
    if (text.length <= MAX_DOWNLOAD_CHARS) continue
    const message = `That is too much for a browser. Choose a shorter period, or run: lull export ${wish.what} --output FILE`
    throw new Error(message)
  }
  return { name: `lull-${wish.what}.${format}`, text }
}
