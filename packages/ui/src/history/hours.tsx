import type { HistoryData } from "@lull/client/plain"
import { duration, groupBy, HOUR_MS, sumBy, weekdayOf } from "@lull/core/internal"
import { Card, Legend } from "../shell/parts.tsx"
import { Chart } from "./chart.tsx"
import { columnsByDate } from "./columns.ts"

type Report = HistoryData["report"]
type Column = { readonly label: string; readonly deskMs: number; readonly agentWallMs: number }

const WEEKDAYS = ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"]

const columnOf = (label: string, days: Report["days"] = [], divisor = 1): Column => ({
  label,
  deskMs: sumBy(days, (day) => day.deskMs) / divisor,
  agentWallMs: sumBy(days, (day) => day.agentWallMs) / divisor,
})

const Hours = ({ title, columns }: { readonly title: string; readonly columns: readonly Column[] }) => (
  <Card title={title}>
    <Legend items={{ "sitting-pale": "You sat", work: "Agents worked" }} />
    <Chart
      title={title}
      unit="h"
      labels={columns.map(({ label }) => label)}
      series={[
        { kind: "sitting-pale", values: columns.map(({ deskMs }) => deskMs / HOUR_MS) },
        { kind: "work", values: columns.map(({ agentWallMs }) => agentWallMs / HOUR_MS) },
      ]}
      describe={(index) => {
        const { label, deskMs, agentWallMs } = columns[index] ?? columnOf("")
        return `${label}: you sat ${duration(deskMs)}, agents worked ${duration(agentWallMs)}`
      }}
    />
  </Card>
)

export function HoursByDate({ report: { days, since, until } }: { readonly report: Report }) {
  if (!since || !until || since === until) return null
  const { each, columns } = columnsByDate(days, since, until)
  return (
    <Hours
      title={`Hours by ${each}`}
      columns={columns.map((column) => columnOf(column.label, column.days))}
    />
  )
}

export function HoursByWeekday({ report: { days } }: { readonly report: Report }) {
  const groups = groupBy(days, ({ date }) => weekdayOf(date))
  const columns = WEEKDAYS.map((label, index) =>
    columnOf(label, groups.get(index), groups.get(index)?.length),
  )
  return <Hours title="Hours by week day, on average" columns={columns} />
}
