import { activityOf, groupBy, partsOf, sumBy } from "@lull/core/internal"
import type { Caller } from "./caller.ts"
import { nameProjects, namesakesOf, namesOf } from "./projects.ts"
import { type Query, select } from "./query.ts"

/** A period's activity in editors, with the projects that it can be narrowed to. `project` is an id. */
export async function browseActivity(caller: Caller, { period, project }: Pick<Query, "period" | "project">) {
  // A project is chosen here, since one that was only ever edited is unknown to `select`.
  const { history: all, selection, today } = await select(caller, { period })
  const history = partsOf(all, selection, ({ activity }) => ({ activity }))
  const whole = activityOf(history, selection)
  const known = nameProjects(
    caller,
    whole.projects.flatMap((each) => each.project ?? []),
  )
  const wanted = project === undefined ? [] : nameProjects(caller, [project])
  const ids = project === undefined ? undefined : namesakesOf([project], [...wanted, ...known])
  const { projects, ...figures } = ids ? activityOf(history, { ...selection, projects: ids }) : whole
  const nameOf = namesOf(known)
  return {
    ...figures,
    period: period ?? history.settings.report.period,
    since: selection.since ?? null,
    today,
    projects: [...groupBy(projects, (each) => nameOf(each.project))].map(([name, same]) => ({
      name,
      edits: sumBy(same, ({ typedEdits, untypedEdits }) => typedEdits + untypedEdits),
    })),
    choices: [...new Map(known.map(({ id, name }) => [name, { id, name }])).values()].sort((a, b) =>
      a.name.localeCompare(b.name),
    ),
  }
}
