import { percent } from "../time/words.ts"
import type { EegReading } from "./eeg.ts"

export function eegInWords({ fit, ratio, fatigueIndex, focus }: EegReading): string {
  if (ratio === null) return "No good signal. Check the fit of the headset."
  const signal = `${percent(fit)} of the signal is good.`
  return fatigueIndex === null
    ? `Still learning your baseline. ${signal}`
    : `EEG focus ${focus} of 100. Fatigue index ${fatigueIndex.toFixed(2)}, where 1 is your usual. ${signal}`
}
