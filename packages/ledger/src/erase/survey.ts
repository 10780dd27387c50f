import { type Erasure, HOUR_MS, isErased, type Span, sessionMark, type Withheld } from "@lull/core/internal"
import { type DayFile, dayFiles, ofMachine } from "../read/day-files.ts"
import { chunksOf } from "../read/lines.ts"
import { linesOf } from "./lines.ts"

/** What an erasure would take that is not yet erased. */
export type Survey = {
  readonly events: number
  readonly turns: number
  readonly steps: number
  readonly breaks: number
  readonly firstAt: number | null
  readonly lastAt: number | null
  /** The same for each machine that loses an event. */
  readonly lastAtOf: ReadonlyMap<string | undefined, number>
  /** The files that hold any of it. */
  readonly files: DayFile[]
  /** The chats that lose an event, each with the machine whose event that is. */
  readonly chats: Withheld[]
  /** From the first to the last event of each hour that has one. */
  readonly spans: Span[]
}

export function survey(
  among: readonly DayFile[],
  fresh: readonly Erasure[],
  standing: readonly Erasure[],
): Survey {
  const counts = { events: 0, turns: 0, steps: 0, breaks: 0 }
  const [files, chats, hours] = [new Set<DayFile>(), new Map<string, Withheld>(), new Map<number, Span>()]
  const lastAtOf = new Map<string, number>()
  let counted = { day: -1, ids: new Set() }
  for (const file of fresh.length > 0 ? among : []) {
    if (file.day !== counted.day) counted = { day: file.day, ids: new Set() }
    for (const { id, fields } of linesOf(file)) {
      if (!isErased(fresh, fields) || isErased(standing, fields)) continue
      const { type, at, agent, session } = fields
      // As a reader counts: once, however many machines have imported it.
      if (id === undefined || counted.ids.size < counted.ids.add(id).size) {
        counts.events++
        if (type === "turn.started") counts.turns++
        if (type === "agent.acted") counts.steps++
        if (type === "break.finished") counts.breaks++
      }
      files.add(file)
      lastAtOf.set(file.machine, Math.max(lastAtOf.get(file.machine) ?? 0, at))
      const hour = Math.floor(at / HOUR_MS)
      const { from = at, to = at } = hours.get(hour) ?? {}
      hours.set(hour, { from: Math.min(from, at), to: Math.max(to, at + 1) })
      const chat = `${file.machine}\n${agent}\n${session}`
      if (session !== undefined && !chats.has(chat))
        chats.set(chat, { machine: file.machine, session: sessionMark(fields) })
    }
  }
  const spans = [...hours.values()].sort((a, b) => a.from - b.from)
  const [firstAt, end] = [spans[0]?.from ?? null, spans.at(-1)?.to]
  const lastAt = end === undefined ? null : end - 1
  return { ...counts, firstAt, lastAt, lastAtOf, files: [...files], chats: [...chats.values()], spans }
}

export function hasImported(home: string, machine: string): boolean {
  for (const { path, size } of ofMachine(dayFiles(home), machine))
    for (const chunk of chunksOf(path, 0, size)) if (chunk.includes('"via":"import"')) return true
  return false
}

/** The agents, projects and chats that the files name. A chat is given by its `sessionMark`. */
export function subjectsIn(files: readonly DayFile[]) {
  const [agents, chats] = [new Set<string>(), new Set<string>()]
  const projects = new Map<string, Set<string>>()
  for (const file of files) {
    for (const { fields } of linesOf(file)) {
      const { agent, project, session } = fields
      const chat = session === undefined ? undefined : sessionMark(fields)
      if (typeof agent === "string") agents.add(agent)
      if (chat) chats.add(chat)
      if (typeof project !== "string") continue
      const known = projects.get(project) ?? new Set()
      projects.set(project, known)
      if (chat) known.add(chat)
    }
  }
  return {
    agents: [...agents],
    chats,
    projects: [...projects.keys()],
    sessionsOf: (ids: readonly string[]) => [...new Set(ids.flatMap((id) => [...(projects.get(id) ?? [])]))],
  }
}
