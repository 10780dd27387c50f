import type { Settings } from "../settings/settings.ts"
import { SLOTS_A_MINUTE, type Slot, totalOf, undoShareOf } from "./slots.ts"
import type { FocusPart, Part } from "./types.ts"

/** How far `amount` has come towards `full`, from 0 to 1. */
export const towards = (amount: number, full: number) => Math.max(0, Math.min(1, amount / full))

export const part = <Name extends string>(
  name: Name,
  value: number,
  points: number,
  usual: number | null = null,
): Part<Name> =>
  // Adding 0 turns -0, which would not survive JSON, into 0.
  ({ name, value, usual, points: points + 0 })

/** Null where there are no parts. EEG moves the score that the others make, once that is within bounds. */
export function scoreOf(parts: readonly Part<string>[]): number | null {
  let sum = 0
  let shift = 0
  for (const { name, points } of parts) {
    if (name === "eeg") shift = points
    else sum += points
  }
  return parts.length === 0 ? null : Math.round(Math.round(100 * towards(sum, 100)) + shift)
}

/** Adds the part that makes the score (1 − weight) × the editor's + weight × EEG's, where there are both. */
export function blended(parts: FocusPart[], eegFocus: number, weight: number): FocusPart[] {
  const editor = scoreOf(parts)
  return editor === null ? parts : [...parts, part("eeg", eegFocus, weight * (eegFocus - editor), editor)]
}

/** Jain's index of the roots of the edits: 1 if all slots are alike, 1/6 for a single burst. */
function evenness(slots: readonly Slot[], edits: number): number {
  let roots = 0
  for (const slot of slots) roots += Math.sqrt(slot.edits)
  return edits === 0 ? 0 : Math.min(1, (roots * roots) / (SLOTS_A_MINUTE * edits))
}

/** The terms of focus over a minute's slots. There are none with too little of your own activity. */
export function focusParts(
  slots: readonly Slot[],
  errorSeconds: number,
  usualUndoShare: number,
  weights: Settings["focus"],
): FocusPart[] {
  const total = totalOf(slots)
  if (!weights.enabled || total.edits + total.undos < weights.minEdits) return []
  const rhythm = evenness(slots, total.edits)
  const undoShare = undoShareOf(total)
  return [
    part("rhythm", rhythm, weights.rhythmPoints * rhythm),
    part("progress", total.lines, weights.progressPoints * towards(total.lines, weights.fullLines)),
    part(
      "undos",
      undoShare,
      -weights.undoPoints * towards(undoShare - usualUndoShare, weights.fullUndoShare),
      usualUndoShare,
    ),
    part("errors", errorSeconds, -weights.errorPoints * towards(errorSeconds, weights.fullErrorSeconds)),
    part("switches", total.switches, -weights.switchPoints * towards(total.switches, weights.fullSwitches)),
  ]
}
