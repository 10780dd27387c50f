import type { FocusReport } from "@lull/client/plain"
import { type HourFocus, hourInWords, NO_RANKING } from "@lull/core/internal"
import { Bars, type Tile, Tiles } from "../shell/parts.tsx"
import { capitalised, count } from "../shell/words.ts"
import { Judged, long, Table, whole } from "./judged.tsx"

const MOST_BARS = 4

type Props = { readonly report: FocusReport }

export function Totals({ report: { focus, minutes, flow, deepWork } }: Props) {
  const tiles: Tile[] = [{ label: "Mean focus", value: whole(focus), note: `over ${long(minutes)}` }]
  if (flow) tiles.push({ label: "In flow", value: long(flow.minutes) })
  if (deepWork) {
    tiles.push({
      label: "Deep work",
      value: long(deepWork.minutes),
      note: `on ${count(deepWork.days, "day")}`,
    })
    if (deepWork.streak !== null) tiles.push({ label: "Streak", value: count(deepWork.streak, "day") })
  }
  return (
    <Judged title="In this period" standing={["heuristic"]}>
      <Tiles tiles={tiles} />
    </Judged>
  )
}

const Ranked = ({ name, hours }: { readonly name: string; readonly hours: readonly HourFocus[] }) => (
  <Table
    label={`${name} hours`}
    heads={[name, "Focus", "Time", "Days"]}
    rows={hours.map(({ hour, focus, minutes, days }) => [
      hourInWords(hour),
      whole(focus),
      long(minutes),
      days,
    ])}
  />
)

export function Hours({ report: { best, worst, dayParts, flow } }: Props) {
  const bar = (label: string, minutes: number) => ({ label, amount: minutes, text: long(minutes) })
  return (
    <div class="columns">
      <Judged title="Best and worst hours" standing={["heuristic"]}>
        {best.length === 0 ? (
          <p class="soft">{NO_RANKING}</p>
        ) : (
          <>
            <Ranked name="Best" hours={best} />
            <Ranked name="Worst" hours={worst} />
          </>
        )}
      </Judged>
      <Judged title="Through the day" standing={["heuristic", "counted"]}>
        <Table
          label="Parts of the day"
          heads={["Part", "Focus", "Lines/h", "Time"]}
          rows={dayParts.map(({ name, focus, linesPerHour, minutes }) => [
            capitalised(name),
            whole(focus),
            whole(linesPerHour),
            long(minutes),
          ])}
        />
        <p class="soft small">Focus is a heuristic. The net lines that you typed are counted.</p>
      </Judged>
      {flow && flow.minutes > 0 && (
        <Judged title="When flow comes" standing={["heuristic"]}>
          <h3>Hours</h3>
          <Bars
            kind="work"
            bars={flow.hours.slice(0, MOST_BARS).map(({ hour, minutes }) => bar(hourInWords(hour), minutes))}
          />
          <h3>Languages</h3>
          <Bars
            kind="work"
            bars={flow.languages
              .slice(0, MOST_BARS)
              .map(({ language, minutes }) => bar(language ?? "unknown", minutes))}
          />
        </Judged>
      )}
    </div>
  )
}
