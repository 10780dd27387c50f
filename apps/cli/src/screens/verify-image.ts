import { type OutdoorTask, SECOND_MS } from "@lull/core/internal"
import type { JudgedImage, ModelScore, ScoredPhoto } from "@lull/operations"
import { padEnd, widthOf, wrap } from "../terminal/layout.ts"
import { columns } from "../terminal/output.ts"
import { dim, green, red, yellow } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"

const COLOURS = { passed: green, refused: red, unclear: yellow }

const seconds = (ms: number) => `${(ms / SECOND_MS).toFixed(1)} s`

/** Texts beside their labels. They wrap, since a reason must never be cut. */
function labelled(rows: readonly (readonly [string, string])[]): string[] {
  const width = Math.max(...rows.map(([label]) => widthOf(label))) + 2
  return rows.flatMap(([label, text]) =>
    wrap(text, columns() - width).map((line, index) => padEnd(index === 0 ? dim(label) : "", width) + line),
  )
}

export const tasksScreen = (tasks: readonly OutdoorTask[]) => labelled(tasks.map(({ id, ask }) => [id, ask]))

export const judgedScreen = ({ verdict, gate, reason, tookMs, task, model }: JudgedImage) =>
  labelled([
    ["Verdict", COLOURS[verdict](verdict)],
    ["Gate", gate ?? (verdict === "passed" ? "all passed" : "none reached")],
    ["Reason", printable(reason)],
    ["Time", seconds(tookMs)],
    ["Task", task],
    ["Model", printable(model)],
  ])

export function scoredLine({ file, expected, verdict, gate, reason, tookMs }: ScoredPhoto): string[] {
  const wrong = red(verdict === "passed" ? "false pass" : "false refusal")
  const mark = verdict === expected ? green("right") : verdict === "unclear" ? yellow("unclear") : wrong
  const line = `${padEnd(mark, 15)}${printable(file)}  ${dim([gate, seconds(tookMs)].filter(Boolean).join(", "))}`
  const why = verdict === expected || verdict === "passed" ? [] : wrap(printable(reason), columns() - 15)
  return [line, ...why.map((text) => padEnd("", 15) + dim(text))]
}

export const scoreScreen = (score: ModelScore) => [
  ...score.skipped.map(({ file, reason }) => `${padEnd("skipped", 15)}${printable(`${file}: ${reason}`)}`),
  "",
  ...labelled([
    ["Model", printable(score.model)],
    ["False passes", `${score.falsePasses} of ${score.shouldRefuse} that should be refused`],
    ["False refusals", `${score.falseRefusals} of ${score.shouldPass} that should pass`],
    ["Unclear", `${score.unclear} of ${score.photos.length}`],
    ["Time", `${seconds(score.meanMs)} a photo on average, ${seconds(score.longestMs)} at most`],
  ]),
]
