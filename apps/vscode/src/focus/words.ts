import {
  count,
  DOINGS,
  type Doing,
  duration,
  EEG_CAVEAT,
  type FocusNow,
  type FocusPart,
  type HourFocus,
  hourInWords,
  MINUTE_MS,
  PART_NAMES,
  partInWords,
  STRUGGLE_REASONS,
  type StrugglePart,
  SUGGESTIONS,
  shieldInWords,
  signedPoints,
} from "@lull/core/internal"

const ICONS: Record<Doing, string> = {
  coding: "code",
  debugging: "debug-alt",
  flow: "flame",
  stuck: "question",
  idle: "circle-large-outline",
}

const partLine = (part: FocusPart | StrugglePart) =>
  `  ${signedPoints(part.points)} ${PART_NAMES[part.name]}: ${partInWords(part)}`

/** What the focus item shows. The text has the editor's `$(icon)` marks. */
export function focusText(now: FocusNow): { label: string; text: string; tooltip: string } {
  const { doing, focus, struggle, deepWorkMinutes, shield } = now
  const length = doing === "flow" ? ` ${duration(now.flowMs - (now.flowMs % MINUTE_MS))}` : ""
  const label = DOINGS[doing] + length
  const lines = [
    focus === null ? "No focus score now." : `Focus ${focus} of 100`,
    ...now.parts.map(partLine),
    now.parts.some(({ name }) => name === "eeg") && `  EEG: ${EEG_CAVEAT}`,
    struggle !== null && `Struggle ${struggle} of 100`,
    ...now.struggleParts.map(partLine),
    deepWorkMinutes !== null && `Deep work today: ${count(deepWorkMinutes, "minute")}`,
    now.fatigue?.isFatigued && `Focus is falling after ${duration(now.fatigue.pushingMs)} of work.`,
    (shield.isUp || shield.mode === "off") && shieldInWords(shield),
    now.suggestion && SUGGESTIONS[now.suggestion],
    "Click for today's report.",
  ]
  return {
    label,
    text: `$(${ICONS[doing]}) ${label}${shield.isUp ? " $(shield)" : ""}`,
    tooltip: lines.filter(Boolean).join("\n"),
  }
}

export function statusInWords(now: FocusNow): string {
  const { label } = focusText(now)
  return [
    label.endsWith("?") ? label : `${label}.`,
    now.focus === null
      ? "No focus score: that takes a minute's edits of your own."
      : `Focus is ${now.focus} of 100.`,
    now.deepWorkMinutes !== null && `Deep work today: ${count(now.deepWorkMinutes, "minute")}.`,
    now.suggestion && SUGGESTIONS[now.suggestion],
  ]
    .filter(Boolean)
    .join(" ")
}

export function stuckInWords({ struggle, struggleReason, isStuck }: FocusNow, above: number): string {
  if (struggle === null) return "lull cannot tell: you have edited too little in the last minutes."
  const verdict = isStuck ? "Perhaps." : struggle > above ? "Too early to say." : "It does not look so."
  const reason = struggleReason && struggle > above ? ` ${STRUGGLE_REASONS[struggleReason]}` : ""
  return `${verdict} Struggle is ${struggle} of 100.${reason}`
}

export const hourItem = ({ hour, focus, minutes, days }: HourFocus) => ({
  label: hourInWords(hour),
  description: `focus ${Math.round(focus)}, from ${count(minutes, "minute")} on ${count(days, "day")}`,
})

export const reviewInWords = ({ focus, scoredMs }: { focus: number; scoredMs: number }) =>
  `edited for ${duration(scoredMs)} at focus ${Math.round(focus)}`
