import type { FocusNow, FocusPart, StrugglePart } from "../focus/types.ts"
import { twoDigits } from "../time/words.ts"
import { RANKED_HOUR } from "./hours.ts"

export const PART_NAMES: Record<(FocusPart | StrugglePart)["name"], string> = {
  rhythm: "Rhythm",
  progress: "Progress",
  undos: "Undos",
  errors: "Errors",
  switches: "Switches",
  eeg: "EEG",
  stall: "Progress",
  untested: "Untested",
  failures: "Failing tools",
  interruptions: "Interrupted turns",
}

export const NO_SCORE =
  "Too few edits of your own in the last minute. Reading, or watching an agent, gets no score. Edits come from the lull extension for VS Code and Cursor."

export const NO_RANKING = `Too little data to rank hours. It takes two hours of the day, each with ${RANKED_HOUR.minutes} scored minutes over ${RANKED_HOUR.days} days.`

export const hourInWords = (hour: number) => `${twoDigits(hour)}:00–${twoDigits(hour + 1)}:00`

export function signedPoints(points: number): string {
  const whole = Math.round(points)
  return whole === 0 ? "0" : `${whole > 0 ? "+" : "−"}${Math.abs(whole)}`
}

export function shieldInWords({ mode, isUp }: FocusNow["shield"]): string {
  if (mode === "auto") return isUp ? "The shield is up, as you are in flow." : "The shield is down."
  return `The shield is forced ${mode} for the rest of today.`
}

type Named = {
  readonly name: string | null
  readonly language: string | null
  readonly projectName: string | null
}

/** A file's name or, if it was not found, all that is known of it. */
export const fileInWords = ({ name, language, projectName }: Named) =>
  name ?? `a ${language ? `${language} ` : ""}file${projectName ? ` in ${projectName}` : ""}`
