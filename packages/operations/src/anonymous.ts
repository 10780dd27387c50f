import type { Overview } from "./overview.ts"
import type { NamedReport } from "./report.ts"

/** Calls each id by its place among `ids`. */
function numbering(word: string, ids: readonly (string | null)[]) {
  const known = [...new Set(ids)].filter((id) => id !== null)
  return (id: string | null) =>
    id !== null && known.includes(id) ? `${word} ${known.indexOf(id) + 1}` : null
}

/** By name, since a project has another id on each machine. */
const projectNumbers = ({ projects }: NamedReport) =>
  numbering(
    "Project",
    projects.map(({ name }) => name),
  )

/** An id is a hash of a path, and so must go with the name. */
export function anonymousReport(report: NamedReport): NamedReport {
  const called = projectNumbers(report)
  const projects = report.projects.map((share) => {
    const name = called(share.name)
    return { ...share, project: name, name }
  })
  return { ...report, projects }
}

export function anonymousOverview(overview: Overview): Overview {
  const projectCalled = projectNumbers(overview.report)
  const sessionCalled = numbering("Session", overview.turns.map(({ session }) => session).reverse())
  const turns = overview.turns.map((turn) => {
    const name = projectCalled(turn.projectName)
    return {
      ...turn,
      project: name,
      projectName: name,
      session: sessionCalled(turn.session) ?? "",
      machine: null,
    }
  })
  return { ...overview, report: anonymousReport(overview.report), turns }
}
