import type { Shield } from "../events/vocabulary.ts"

/** One term of a score: what was measured, and the points that it adds or, if negative, takes. */
export type Part<Name extends string> = {
  readonly name: Name
  readonly value: number
  /** What the value was held against, if anything. */
  readonly usual: number | null
  readonly points: number
}

export type FocusPart = Part<"rhythm" | "progress" | "undos" | "errors" | "switches" | "eeg">
export type StrugglePart = Part<"undos" | "errors" | "stall" | "untested" | "failures" | "interruptions">

/** A whole minute that had a score. */
export type FocusMinute = {
  readonly at: number
  readonly focus: number
  /** Net lines that you typed. */
  readonly lines: number
  readonly isDeep: boolean
  /** True from the minute in which flow was reached. */
  readonly inFlow: boolean
  readonly language: string | null
  readonly project: string | null
}

/** Your own work on one file in one day. */
export type FileFocus = {
  readonly file: string
  readonly project: string | null
  readonly language: string | null
  readonly edits: number
  readonly undos: number
  readonly lines: number
  /** The time in it that had a score, and the mean score over that time. */
  readonly scoredMs: number
  readonly focus: number
  readonly lastAt: number
}

export type Fatigue = {
  readonly isFatigued: boolean
  readonly pushingMs: number
  /** The points that the trend of focus lost over the window, or null with too few scored minutes. */
  readonly fall: number | null
}

export type Doing = "coding" | "debugging" | "flow" | "stuck" | "idle"
export type TaskKind = "demanding" | "ordinary" | "light"

/** Your attention at one moment. A figure is null where there is no evidence, or where it is turned off. */
export type FocusNow = {
  readonly focus: number | null
  readonly inFlow: boolean
  readonly struggle: number | null
  readonly deepWorkMinutes: number | null
  readonly parts: readonly FocusPart[]
  readonly struggleParts: readonly StrugglePart[]
  /** The part that adds most to struggle. */
  readonly struggleReason: StrugglePart["name"] | null
  readonly isStuck: boolean
  readonly flowMs: number
  readonly fatigue: Fatigue | null
  readonly doing: Doing
  readonly shield: { readonly mode: Shield; readonly isUp: boolean }
  readonly suggestion: TaskKind | null
}
