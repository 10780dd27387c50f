import { SECOND_MS } from "../time/units.ts"
import { duration, percent } from "../time/words.ts"
import type { Doing, FocusPart, StrugglePart, TaskKind } from "./types.ts"

export const DOINGS: Record<Doing, string> = {
  coding: "Coding",
  debugging: "Debugging",
  flow: "In flow",
  stuck: "Stuck?",
  idle: "Idle",
}

export const SUGGESTIONS: Record<TaskKind, string> = {
  demanding: "A good time for something demanding: a design, a hard bug or a new feature.",
  ordinary: "A fair time for ordinary work: tests, a small feature or a review.",
  light: "Perhaps a time for light work: docs, tidying up or messages.",
}

export const STRUGGLE_REASONS: Record<StrugglePart["name"], string> = {
  undos: "You are undoing more than you usually do in this file.",
  errors: "This file has had errors for a while.",
  stall: "This file is growing more slowly than usual.",
  untested: "You have worked on this file for long without a passing build or test.",
  failures: "An agent's tools keep failing.",
  interruptions: "You have interrupted an agent several times in a row.",
}

const tenths = (value: number) => String(Math.round(value * 10) / 10)

/** What a part measured. */
export function partInWords({ name, value, usual }: FocusPart | StrugglePart): string {
  switch (name) {
    case "rhythm":
      return `${percent(value)} even`
    case "progress":
      return `${tenths(value)} net lines a minute`
    case "stall":
      return `${tenths(value)} net lines a minute, usually ${tenths(usual ?? 0)}`
    case "undos":
      return `${percent(value)} of edits, usually ${percent(usual ?? 0)}`
    case "errors":
      return value > 0 ? `for ${duration(value * SECOND_MS)}` : "none"
    case "switches":
      return `${value} in the last minute`
    case "eeg":
      return `${value}, blended with ${usual} from the editor`
    case "untested":
      return `${duration(value * SECOND_MS)} since a pass`
    case "failures":
    case "interruptions":
      return `${value} in a row`
  }
}
