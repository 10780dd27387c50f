import {
  DOINGS,
  EEG_CAVEAT,
  eegInWords,
  type FocusPart,
  MINUTE_MS,
  NO_SCORE,
  PART_NAMES,
  partInWords,
  type Shield,
  STRUGGLE_REASONS,
  type StrugglePart,
  SUGGESTIONS,
  shieldInWords,
  signedPoints,
} from "@lull/core/internal"
import type { CurrentFocus } from "@lull/operations"
import { indent, table, wrap } from "../terminal/layout.ts"
import { columns } from "../terminal/output.ts"
import { bold, dim } from "../terminal/style.ts"
import { duration } from "../terminal/words.ts"

export const FOCUS_IS_OFF = "Focus is turned off. Turn it on with: lull config set focus.enabled true"

const NO_SCORES = {
  off: FOCUS_IS_OFF,
  paused: "Recording is paused. `lull resume` ends the pause.",
  "few-edits": NO_SCORE,
}

const SHIELD_SET = {
  on: "The shield is on for the rest of today. It holds hints, questions and early offers. A due break and the call back still come.",
  off: "The shield is off for the rest of today, also in flow.",
  auto: "The shield follows your flow.",
}

const say = (text: string) => wrap(text, columns())

const partRows = (parts: readonly (FocusPart | StrugglePart)[]) =>
  indent(
    table(
      parts,
      [
        { title: "", cell: ({ name }) => PART_NAMES[name] },
        { title: "", cell: ({ points }) => signedPoints(points), align: "right" },
        { title: "", cell: (part) => dim(partInWords(part)), gives: "width" },
      ],
      columns() - 2,
    ),
  )

function scoreLines({ focus, whyNoScore, inFlow, flowMs, doing, parts }: CurrentFocus): string[] {
  if (whyNoScore) return [bold("No focus score"), ...say(NO_SCORES[whyNoScore])]
  const state = inFlow ? `In flow for ${duration(flowMs)}` : DOINGS[doing]
  return [...say(`${bold(`Focus ${focus}`)} of 100 · ${state}`), ...partRows(parts)]
}

function struggleLines({ struggle, struggleParts, struggleReason, isStuck }: CurrentFocus): string[] {
  if (struggle === null) return []
  return [
    "",
    `${bold(`Struggle ${struggle}`)} of 100`,
    ...partRows(struggleParts),
    ...(isStuck && struggleReason ? say(`You may be stuck. ${STRUGGLE_REASONS[struggleReason]}`) : []),
  ]
}

function eegLines({ eeg, parts }: CurrentFocus): string[] {
  if (!eeg && !parts.some(({ name }) => name === "eeg")) return []
  return ["", bold("EEG"), ...(eeg ? say(eegInWords(eeg)) : []), ...say(EEG_CAVEAT).map(dim)]
}

export function focusScreen(now: CurrentFocus): string[] {
  const { deepWorkMinutes, fatigue, shield, suggestion } = now
  const notes = [
    deepWorkMinutes !== null &&
      `Deep work today: ${deepWorkMinutes > 0 ? duration(deepWorkMinutes * MINUTE_MS) : "none yet"}.`,
    fatigue?.isFatigued && `Your focus is falling, after ${duration(fatigue.pushingMs)} of pushing.`,
    shieldInWords(shield),
    suggestion && SUGGESTIONS[suggestion],
  ]
  return [
    ...scoreLines(now),
    ...struggleLines(now),
    ...eegLines(now),
    "",
    ...notes.flatMap((note) => (note ? say(note) : [])),
    ...say("These scores are untested heuristics. `lull validate` checks them against you.").map(dim),
  ]
}

export const shieldScreen = ({ shield }: { readonly shield: Shield }) => say(SHIELD_SET[shield])
