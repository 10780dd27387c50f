import { amount, event, flag, optional, text } from "./event-parts.ts"

const power = (band: string) =>
  optional(amount(`The mean ${band} power of the good frontal channels, in µV². Left out if none was good.`))

export const EEG_EVENTS = [
  event("eeg.measured", "One epoch of EEG, at its end. It is no sign of you, and no sample is kept.", {
    channels: amount("The frontal channels."),
    good: amount("Those of them that passed the quality rules."),
    fault: optional(text("The rule that dropped a channel, if one was dropped.")),
    played: optional(flag("It came from `lull eeg play`, so it may be of another time or another person.")),
    delta: power("delta"),
    theta: power("theta"),
    alpha: power("alpha"),
    beta: power("beta"),
    gamma: power("gamma"),
  }),
] as const
