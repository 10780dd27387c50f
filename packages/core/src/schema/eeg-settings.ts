import * as Schema from "effect/Schema"
import { choice, flag, number, shaped, whole } from "./setting-parts.ts"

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
    source: choice(["none", "lsl", "osc", "openbci", "neuroskill"], "The live source that the daemon reads."),
    lan: flag("The live source may be anywhere on the local network."),
    host: shaped(
      "[\\w.:%-]{0,253}",
      'a host name or address, or ""',
      "The machine to ask for LSL, or the address to listen on for UDP.",
    ),
    port: whole(0, 65_535, "The live source's port. 0 is its usual one."),
    stream: shaped(".{0,200}", 'a name, or ""', "The LSL stream to take, if there are several."),
    sampleRate: whole(0, 16_000, "The rate of a live source that states none. 0 is its usual one."),
    frontal: Schema.Array(Schema.String.pipe(Schema.pattern(/\S/))).annotations({
      title: 'a list of channels, such as ["Fp1", "Fp2"]',
      description: "The live source's frontal channels, where their names do not tell.",
    }),
  }),
}
