import { count, tailOf } from "@lull/core/internal"
import type { Erased, ErasePlan } from "@lull/operations"
import { printable } from "../terminal/text.ts"

function amountOf({ events, turns, steps, breaks }: ErasePlan["summary"], dates: readonly string[]) {
  const parts = [count(turns, "turn"), count(steps, "step"), count(breaks, "break")]
  return `${count(events, "event")} of ${[...new Set(dates)].join(" to ")}, with ${parts.filter((part) => !part.startsWith("0")).join(", ") || "no turns"}`
}

export const planScreen = ({ summary, dates, machineLabels, projectName = "" }: ErasePlan) => [
  summary.events > 0
    ? `This erases ${amountOf(summary, dates)}.`
    : "The ledger holds nothing of that. Erasing still keeps it from being imported.",
  ...summary.projects.map((path) => `  Project: ${printable(path)}`),
  ...(summary.projects.some((path) => !tailOf(path, Infinity).endsWith(projectName))
    ? [`  Called: ${printable(projectName)}`]
    : []),
  ...(machineLabels.length > 0 ? [`  On: ${printable(machineLabels.join(", "))}`] : []),
  "It cannot be undone, and no import brings it back. Your agents' own transcripts stay as they are.",
]

export const erasedScreen = (erased: Erased, dates: readonly string[]) => [
  erased.events > 0
    ? `Erased ${amountOf(erased, dates)}.`
    : erased.removedLines > 0
      ? `Removed ${count(erased.removedLines, "line")} of what was erased earlier.`
      : "The ledger held nothing to erase.",
  ...erased.hookedProjects.map(
    (path) =>
      `lull's hooks are still in ${printable(path)}. To take them out, run there: lull uninstall --project`,
  ),
  ...erased.otherMachines.map(
    (id) =>
      `Machine ${printable(id)} removes its lines when it next syncs. If it is gone, run: lull erase --machine ${printable(id)}`,
  ),
]
