import type { DayData } from "@lull/client/plain"
import { duration, isDate, percent, SECOND_MS, totalMs } from "@lull/core/internal"
import { useLull } from "../shell/context.ts"
import { useQuery } from "../shell/hooks.ts"
import { Card, Heading, Tiles } from "../shell/parts.tsx"
import { Empty, Loaded } from "../shell/states.tsx"
import { ThisProject, useThisProject } from "../shell/this-project.tsx"
import { count, dayAndDate } from "../shell/words.ts"
import { lanesOf } from "./lanes.ts"
import { Timeline } from "./timeline.tsx"
import "./day.css"

/** A bar grows by less than a pixel in this time. */
const REFRESH_MS = 15 * SECOND_MS

function Day({ day }: { readonly day: DayData }) {
  const lanes = lanesOf(day)
  const { totals, breaks } = day
  if (lanes.length === 0 && day.eeg.length === 0) {
    return (
      <Empty title={day.date === day.today ? "Nothing yet today" : "Nothing on this day"}>
        <p>Your agents' turns and your time at the desk are drawn here as they happen.</p>
      </Empty>
    )
  }
  const tiles = [
    {
      kind: "work",
      label: "Agents worked",
      value: duration(totals.agentWallMs),
      note: count(totals.turns, "turn"),
    },
    { kind: "sitting", label: "You sat", value: `~${duration(totals.deskMs)}`, note: "by the signs of you" },
    {
      kind: "lull",
      label: "In lulls",
      value: `~${duration(totals.lullMs)}`,
      note: `${percent(totals.lullMs / (totals.deskMs || 1))} of your sitting`,
    },
    { kind: "break", label: "Moved", value: duration(totalMs(breaks)), note: count(breaks.length, "break") },
  ]
  return (
    <>
      {lanes.length > 0 && (
        <div class="card">
          <Tiles tiles={tiles} />
        </div>
      )}
      <Card title="Timeline">
        <Timeline key={day.date} lanes={lanes} eeg={day.eeg} zone={day.zone} />
      </Card>
    </>
  )
}

export function DayView({ detail }: { readonly detail: string | undefined }) {
  const { go, state } = useLull()
  const date = detail && isDate(detail) ? detail : undefined
  const turns = state?.agents.map((each) => `${each.turnStartedAt} ${each.state}`)
  const query = useQuery(
    "GET /api/day",
    { date, project: useThisProject() },
    date ?? `${Math.floor((state?.now ?? 0) / REFRESH_MS)} ${turns}`,
  )
  const { data: day } = query
  const show = (to: string | null | undefined) => to && go(to === day?.today ? "day" : `day/${to}`)
  return (
    <>
      <Heading title={!day ? "The day" : day.date === day.today ? "Today" : dayAndDate(day.date)}>
        <div class="row">
          <button
            type="button"
            aria-label="Previous day"
            aria-disabled={!day?.previous}
            onClick={() => show(day?.previous)}
          >
            ←
          </button>
          <button
            type="button"
            aria-label="Next day"
            aria-disabled={!day?.next}
            onClick={() => show(day?.next)}
          >
            →
          </button>
          <button type="button" aria-disabled={day?.date === day?.today} onClick={() => show(day?.today)}>
            Today
          </button>
          <ThisProject />
        </div>
      </Heading>
      <Loaded query={query}>{(data) => <Day day={data} />}</Loaded>
    </>
  )
}
