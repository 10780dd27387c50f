import { SECOND_MS } from "@lull/core/internal"
import type { ListedRoutine } from "@lull/operations"
import type { Step } from "@lull/routines"
import { type Column, indent, table, wrap } from "../terminal/layout.ts"
import { columns } from "../terminal/output.ts"
import { bold, dim, green } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"
import { duration } from "../terminal/words.ts"

export const NO_ADVICE = "Not medical advice. Stop if it hurts."

export const stepName = ({ name, side }: Step) => `${printable(name)}${side ? `, ${side}` : ""}`

const lengthOf = ({ seconds }: { readonly seconds: number }) => duration(seconds * SECOND_MS)

const needsOf = ({ tags }: ListedRoutine) =>
  [
    tags.posture !== "any" && (tags.posture === "mixed" ? "seated and standing" : tags.posture),
    tags.floor && "floor",
    tags.noise === "audible" && "audible",
    tags.space === "room" && "needs room",
    tags.mobility === "small" && "small range",
  ].filter((need) => need !== false)

const COLUMNS: readonly Column<ListedRoutine>[] = [
  { title: "", cell: ({ fits }) => (fits ? green("✓") : "") },
  { title: "Routine", cell: ({ id, fits }) => (fits ? id : dim(id)) },
  { title: "Length", cell: lengthOf, align: "right" },
  {
    title: "Kind",
    cell: ({ moves, category, file }) => (moves ? (file ? "program" : "sequence") : category),
    gives: "way",
  },
  { title: "What you do", cell: ({ summary }) => printable(summary), gives: "width" },
]

export const routinesScreen = (routines: readonly ListedRoutine[]) => [
  ...table(routines, COLUMNS, columns()),
  "",
  ...wrap(
    "✓ fits your space. `lull routines ID` shows the steps, and `lull break ID` plays them.",
    columns(),
  ).map(dim),
]

export function routineScreen(routine: ListedRoutine): string[] {
  const { title, summary, category, intensity, steps, fits, file } = routine
  const width = columns()
  const facts = [lengthOf(routine), category, intensity, ...needsOf(routine)].join(" · ")
  return [
    ...wrap(printable(title), width).map(bold),
    ...wrap(printable(summary), width),
    ...wrap(facts, width).map(dim),
    fits ? green("✓ It fits your space.") : "It does not fit your space.",
    ...(file ? [dim(`From ${printable(file)}`)] : []),
    "",
    ...steps.flatMap((step) => [
      `${bold(stepName(step))}  ${dim(lengthOf(step))}`,
      ...indent(wrap(printable(step.instruction), width - 2)),
    ]),
    "",
    ...wrap(NO_ADVICE, width).map(dim),
  ]
}
