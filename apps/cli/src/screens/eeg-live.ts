import type { EegStatus, Electrode } from "@lull/client"
import { BANDS, type EegNow } from "@lull/core/internal"
import { flow, indent, padEnd, widthOf, wrap } from "../terminal/layout.ts"
import { bold, dim, green, red, yellow } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"
import { count } from "../terminal/words.ts"

export const SOURCE_NAMES = {
  lsl: "LSL",
  osc: "Mind Monitor",
  openbci: "the OpenBCI GUI",
  neuroskill: "NeuroSkill",
}

const FAULTS: Readonly<Record<string, string>> = {
  contact: "poor contact",
  railed: "railed",
  flat: "flat",
  missing: "no numbers",
}

function headline({ source, isPlaying, state }: EegStatus): string {
  if (state === "paused") return "Recording is paused, and no EEG is read."
  if (isPlaying) return "Playing a recording."
  if (source === "none") return "No EEG source. Try lull eeg connect, or lull eeg play FILE."
  const name = SOURCE_NAMES[source]
  if (state === "off") return `The daemon reads ${name} when it runs. Start it: lull daemon start`
  return state === "streaming" ? `EEG comes from ${name}.` : `Waiting for ${name}.`
}

function fitOf({ fit }: Electrode): string {
  if (fit === null) return dim("no signal")
  const fault = FAULTS[fit]
  return fit === "good" ? green(fit) : fault ? red(fault) : yellow(fit)
}

function electrodeLines(electrodes: readonly Electrode[]): string[] {
  const nameWidth = Math.max(0, ...electrodes.map(({ name }) => widthOf(printable(name))))
  return electrodes.map(
    (each) =>
      `${padEnd(printable(each.name), nameWidth)}  ${padEnd(fitOf(each), 13)}${each.isFrontal ? dim("frontal") : ""}`,
  )
}

function readingLines({ bands, ratio, focus, fatigueIndex }: EegNow, width: number): string[] {
  if (!bands) return ["No frontal channel was good, so there is no reading."]
  const against =
    focus === null || fatigueIndex === null
      ? ["no baseline yet"]
      : [`EEG focus ${focus}`, `fatigue index ${fatigueIndex.toFixed(2)}`]
  return [
    ...flow([...BANDS.map((band) => `${band} ${bands[band].toFixed(1)}`), "µV²"], width, "  "),
    ...flow([`(theta + alpha) / beta ${ratio?.toFixed(2) ?? "unknown"}`, ...against], width, ", "),
  ]
}

export function eegStatusScreen(status: EegStatus, width: number): string[] {
  const { fault, electrodes, reading, epochs, gaps, sampleRate, skips } = status
  const parts = [
    [
      ...wrap(headline(status), width).map(bold),
      ...(fault ? wrap(printable(fault), width).map(yellow) : []),
      ...wrap(status.caveat, width).map(dim),
    ],
    reading ? readingLines(reading, width) : [],
    [
      ...(sampleRate ? [`${sampleRate} Hz, ${count(epochs, "epoch")}, ${count(gaps, "gap")}`] : []),
      ...Object.entries(skips).flatMap(([why, times]) => wrap(`Skipped ${times}: ${printable(why)}`, width)),
    ],
    indent(electrodeLines(electrodes)),
  ]
  return parts.filter((part) => part.length > 0).flatMap((part, index) => (index > 0 ? ["", ...part] : part))
}
