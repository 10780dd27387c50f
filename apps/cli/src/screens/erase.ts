import { count, localDate } from "@lull/core/internal"
import type { Erased, ErasePlan } from "@lull/operations"
import { printable } from "../terminal/text.ts"

function amountOf({ events, turns, steps, breaks, firstAt, lastAt }: ErasePlan["summary"], zone: string) {
  const dates = new Set([firstAt, lastAt].map((at) => localDate(at ?? 0, zone)))
  const parts = [count(turns, "turn"), count(steps, "step"), count(breaks, "break")]
  return `${count(events, "event")} of ${[...dates].join(" to ")}, with ${parts.filter((part) => !part.startsWith("0")).join(", ") || "no turns"}`
}

export const planScreen = ({ summary, zone }: ErasePlan) => [
  summary.events > 0
    ? `This erases ${amountOf(summary, zone)}.`
    : "The ledger holds nothing of that. Erasing still keeps it from being imported.",
  ...summary.projects.map((path) => `  Project: ${printable(path)}`),
  "It cannot be undone, and no import brings it back. Your agents' own transcripts stay as they are.",
]

export const erasedScreen = (erased: Erased, zone: string) => [
  erased.events > 0
    ? `Erased ${amountOf(erased, zone)}.`
    : erased.removedLines > 0
      ? `Removed ${count(erased.removedLines, "line")} of what was erased earlier.`
      : "The ledger held nothing to erase.",
  ...erased.otherMachines.map(
    (id) =>
      `Machine ${printable(id)} removes its lines when it next syncs. If it is gone, run: lull erase --machine ${printable(id)}`,
  ),
]
