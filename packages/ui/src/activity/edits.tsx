import type { ActivityData } from "@lull/client/plain"
import { sumBy } from "@lull/core/internal"
import { Chart } from "../history/chart.tsx"
import { columnsByDate } from "../history/columns.ts"
import { Card, Legend, Tiles } from "../shell/parts.tsx"
import { count, number } from "../shell/words.ts"
import { Ranking } from "./ranking.tsx"

type Props = { readonly data: ActivityData }

const lines = (added: number, removed: number) => `+${number(added)} −${number(removed)} lines`

function EditsByDate({ data: { days, since, today } }: Props) {
  const first = since ?? days[0]?.date ?? today
  if (first >= today) return null
  const { each, columns } = columnsByDate(days, first, today)
  const typed = columns.map((column) => sumBy(column.days, (day) => day.typedEdits))
  const all = columns.map((column) => sumBy(column.days, (day) => day.typedEdits + day.untypedEdits))
  const title = `Edits by ${each}`
  return (
    <Card title={title}>
      <Legend items={{ "sitting-pale": "All edits", sitting: "Typed" }} />
      <Chart
        title={title}
        unit=""
        labels={columns.map(({ label }) => label)}
        series={[
          { kind: "sitting-pale", values: all },
          { kind: "sitting", values: typed },
        ]}
        describe={(index) =>
          `${columns[index]?.label}: ${count(all[index] ?? 0, "edit")}, ${number(typed[index] ?? 0)} typed`
        }
      />
    </Card>
  )
}

/** How text came to be, when and where. */
export function Edits({ data }: Props) {
  const { sums, lists, projects } = data
  const tiles = [
    {
      label: "Typed edits",
      value: number(sums.typedEdits),
      note: lines(sums.typedLinesAdded, sums.typedLinesRemoved),
    },
    {
      label: "Edits not typed",
      value: number(sums.untypedEdits),
      note: lines(sums.untypedLinesAdded, sums.untypedLinesRemoved),
    },
    {
      label: "Pastes",
      value: number(sums.pastes),
      note: lines(sums.pastedLinesAdded, sums.pastedLinesRemoved),
    },
    {
      label: "AI completions",
      value: number(sums.completions),
      note: `+${count(sums.completedLines, "line")}`,
    },
  ]
  const byProject = projects.flatMap(({ name, edits }) =>
    edits > 0 ? { name: name ?? "No project", count: edits } : [],
  )
  return (
    <>
      <div class="card">
        <Tiles tiles={tiles} />
      </div>
      <EditsByDate data={data} />
      {byProject.length + lists.languages.length > 0 && (
        <div class="columns">
          <Ranking title="Edits by project" list={byProject} />
          <Ranking title="Edits by language" list={lists.languages} />
        </div>
      )}
    </>
  )
}
