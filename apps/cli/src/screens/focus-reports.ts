import { fileInWords, type HourFocus, hourInWords, MINUTE_MS, NO_RANKING } from "@lull/core/internal"
import type { NamedFocus } from "@lull/operations"
import { type Column, indent, table, wrap } from "../terminal/layout.ts"
import { columns } from "../terminal/output.ts"
import { bold, dim } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"
import { count, duration, number, percent, shortDate, timeOfDay } from "../terminal/words.ts"
import { FOCUS_IS_OFF } from "./focus.ts"

const MOST_NAMED = 3
const NO_SCORES =
  "No focus scores in this period. They come from your edits, by way of the lull extension for VS Code and Cursor."

const say = (text: string) => wrap(text, columns())
const whole = (value: number | null) => (value === null ? "–" : number(Math.round(value)))
const long = (minutes: number) => (minutes > 0 ? duration(minutes * MINUTE_MS) : "none")

const section = <Row>(title: string, rows: readonly Row[], wanted: readonly Column<Row>[]) =>
  rows.length === 0 ? [] : ["", bold(title), ...indent(table(rows, wanted, columns() - 2))]

const HOUR_COLUMNS: readonly Column<HourFocus>[] = [
  { title: "hour", cell: ({ hour }) => hourInWords(hour) },
  { title: "focus", cell: ({ focus }) => whole(focus), align: "right" },
  {
    title: "behind it",
    cell: ({ minutes, days }) => `${long(minutes)} on ${count(days, "day")}`,
    gives: "width",
  },
]

function flowLines({ flow, deepWork }: NamedFocus): string[] {
  const most = <Item extends { minutes: number }>(items: readonly Item[], nameOf: (item: Item) => string) =>
    items
      .slice(0, MOST_NAMED)
      .map((item) => `${nameOf(item)} (${long(item.minutes)})`)
      .join(", ")
  const notes = [
    flow && `Flow: ${long(flow.minutes)}.`,
    flow?.minutes && `Its hours: ${most(flow.hours, ({ hour }) => hourInWords(hour))}.`,
    flow?.minutes &&
      `Its languages: ${most(flow.languages, ({ language }) => printable(language ?? "unknown"))}.`,
    deepWork && `Deep work: ${long(deepWork.minutes)}.`,
    deepWork?.streak && `Streak: ${count(deepWork.streak, "day")} with deep work.`,
  ]
  return notes.flatMap((note) => (note ? say(note) : []))
}

export function hoursScreen(report: NamedFocus): string[] {
  const { off, minutes, focus, heat, best, worst, dayParts } = report
  if (off.includes("focus")) return say(FOCUS_IS_OFF)
  if (minutes === 0) return say(NO_SCORES)
  return [
    ...say(
      `Mean focus ${bold(whole(focus))}, over ${long(minutes)} with a score on ${count(heat.length, "day")}.`,
    ),
    ...(best.length === 0 ? say(NO_RANKING) : []),
    ...section("Best hours", best, HOUR_COLUMNS),
    ...section("Worst hours", worst, HOUR_COLUMNS),
    ...section("Through the day", dayParts, [
      { title: "part", cell: ({ name }) => name },
      { title: "focus", cell: (part) => whole(part.focus), align: "right" },
      { title: "net lines/h", cell: ({ linesPerHour }) => whole(linesPerHour), align: "right", gives: "way" },
      { title: "behind it", cell: (part) => long(part.minutes), align: "right", gives: "way" },
    ]),
    "",
    ...flowLines(report),
    ...say("Focus, flow and deep work are untested heuristics. Lines are counted.").map(dim),
  ]
}

export function reviewScreen({ off, minutes, review, reviewBelow }: NamedFocus): string[] {
  if (off.includes("focus")) return say(FOCUS_IS_OFF)
  if (off.includes("review"))
    return say("The review list is turned off. Turn it on with: lull config set review.enabled true")
  if (review.length === 0)
    return say(
      minutes === 0 ? NO_SCORES : `No file was edited with a focus below ${reviewBelow} in this period.`,
    )
  return [
    ...table(
      review,
      [
        { title: "focus", cell: ({ focus }) => String(Math.floor(focus)), align: "right" },
        { title: "file", cell: (file) => printable(fileInWords(file)), gives: "width" },
        { title: "edited for", cell: ({ scoredMs }) => duration(scoredMs), align: "right", gives: "way" },
        { title: "project", cell: ({ projectName }) => printable(projectName ?? ""), gives: "way" },
      ],
      columns(),
    ),
    "",
    ...say(
      `Mean focus was below ${reviewBelow} on each file's latest day. That is a heuristic, and no sign of a bug.`,
    ).map(dim),
  ]
}

export function commitsScreen({ off, commits, authorship }: NamedFocus): string[] {
  if (!authorship)
    return say("Authorship is turned off. Turn it on with: lull config set authorship.enabled true")
  const { you, agent, unknown, aged, keptShare } = authorship
  const rows = table(
    commits,
    [
      { title: "date", cell: ({ date }) => shortDate(date) },
      { title: "time", cell: ({ at, zone }) => timeOfDay(at, zone), gives: "way" },
      { title: "focus", cell: ({ focus }) => whole(focus), align: "right" },
      { title: "you", cell: (commit) => whole(commit.you), align: "right" },
      { title: "agent", cell: (commit) => whole(commit.agent), align: "right" },
      { title: "unknown", cell: (commit) => whole(commit.unknown), align: "right", gives: "way" },
      { title: "project", cell: ({ projectName }) => printable(projectName ?? ""), gives: "width" },
    ],
    columns(),
  )
  const none = off.includes("commits")
    ? "The list of commits is turned off. Turn it on with: lull config set authorship.commits true"
    : "The editor saw no commit in this period."
  return [
    ...(commits.length > 0 ? rows : say(none)),
    "",
    ...say(
      `Lines added: ${whole(you)} by you, ${whole(agent)} by agents, ${whole(unknown)} of unknown origin.`,
    ),
    ...(keptShare === null
      ? []
      : say(
          `Of ${whole(aged)} lines by agents, an estimated ${percent(keptShare)} were left after 24 hours.`,
        )),
  ]
}
