import { MINUTE_MS, SECOND_MS } from "../time/units.ts"

/** Scores are taken at the end of each slot. */
export const SLOT_MS = 10 * SECOND_MS
export const SLOTS_A_MINUTE = MINUTE_MS / SLOT_MS
/** Someone who is stuck stops to stare, so struggle looks further back than focus does. */
export const STRUGGLE_SLOTS = 3 * SLOTS_A_MINUTE

/** What you did in one slot. `lines` are net lines. */
export type Slot = {
  readonly edits: number
  readonly undos: number
  readonly lines: number
  readonly switches: number
}

export const EMPTY_SLOT: Slot = { edits: 0, undos: 0, lines: 0, switches: 0 }

/** Counts come from outside, and an infinite sum would not survive JSON. */
export const bounded = (count: number) => Math.min(count, 1e6)

export function totalOf(slots: readonly Slot[]): Slot {
  let edits = 0
  let undos = 0
  let lines = 0
  let switches = 0
  for (const slot of slots) {
    edits += slot.edits
    undos += slot.undos
    lines += slot.lines
    switches += slot.switches
  }
  return { edits, undos, lines, switches }
}

export const isEmpty = ({ edits, undos, switches }: Slot) => edits + undos + switches === 0

export const undoShareOf = ({ edits, undos }: Slot) => undos / (edits + undos)
