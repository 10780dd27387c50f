import * as Schema from "effect/Schema"
import { number, whole } from "./setting-parts.ts"

export const EEG_SETTINGS = {
  eeg: Schema.Struct({
    windowSeconds: whole(2, 300, "The ratio (theta + alpha) / beta is taken over this time."),
    baselineMinutes: whole(1, 600, "The minutes with a good signal that your baseline needs."),
    flatPower: number(0, 1e6, "A channel with less power than this from 1 to 45 Hz, in µV², is flat."),
    railedShare: number(
      0.001,
      1,
      "A channel with this share of its samples at the device's limits is railed.",
    ),
    contactGamma: number(1, 1e9, "A channel with more gamma than this, in µV², has poor contact."),
    blinkMicrovolts: number(1, 1e6, "A slow swing larger than this is a blink or a movement."),
    muscleTimes: number(1, 1000, "Gamma this many times a channel's median is muscle."),
  }),
}
