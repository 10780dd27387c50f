import { type Erasure, isErased, sessionMark } from "@lull/core/internal"
import { type DayFile, dayFiles, writerOf } from "../read/day-files.ts"
import { linesOf } from "./lines.ts"

/** What an erasure would take that is not yet erased. */
export type Survey = {
  events: number
  turns: number
  steps: number
  breaks: number
  firstAt: number | null
  lastAt: number | null
  /** The events in the files that each machine wrote. */
  readonly machines: Map<string, number>
  /** The `sessionMark`s of the sessions that lose an event. */
  readonly sessions: Set<string>
}

export function survey(home: string, fresh: readonly Erasure[], standing: readonly Erasure[]): Survey {
  const counts = { events: 0, turns: 0, steps: 0, breaks: 0, firstAt: null, lastAt: null }
  const found: Survey = { ...counts, machines: new Map(), sessions: new Set() }
  for (const file of fresh.length > 0 ? dayFiles(home) : []) {
    const writer = writerOf(file)
    for (const { fields } of linesOf(file)) {
      if (!isErased(fresh, fields) || isErased(standing, fields)) continue
      found.events++
      if (fields.type === "turn.started") found.turns++
      if (fields.type === "agent.acted") found.steps++
      if (fields.type === "break.finished") found.breaks++
      found.firstAt = Math.min(found.firstAt ?? Infinity, fields.at)
      found.lastAt = Math.max(found.lastAt ?? 0, fields.at)
      found.machines.set(writer, (found.machines.get(writer) ?? 0) + 1)
      if (fields.session !== undefined) found.sessions.add(sessionMark(fields))
    }
  }
  return found
}

/** The agents and projects that the files name, and the `sessionMark`s of each project's sessions. */
export function subjectsIn(files: readonly DayFile[]) {
  const agents = new Set<string>()
  const sessions = new Map<string, Set<string>>()
  for (const file of files) {
    for (const { fields } of linesOf(file)) {
      const { agent, project, session } = fields
      if (typeof agent === "string") agents.add(agent)
      if (typeof project !== "string") continue
      const marks = sessions.get(project) ?? new Set()
      sessions.set(project, session === undefined ? marks : marks.add(sessionMark(fields)))
    }
  }
  return {
    agents: [...agents],
    projects: [...sessions.keys()],
    sessionsOf: (projects: readonly string[]) => [
      ...new Set(projects.flatMap((id) => [...(sessions.get(id) ?? [])])),
    ],
  }
}
