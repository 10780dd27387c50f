import { EEG_CAVEAT, type EegNow, type Settings } from "@lull/core/internal"

export type Electrode = {
  readonly name: string
  readonly isFrontal: boolean
  /** `good`, or the rule that the last epoch broke. Null while nothing comes. */
  readonly fit: string | null
}

export type EegStatus = {
  /** The one that is remembered. */
  readonly source: Settings["eeg"]["source"]
  /** A recording plays in its place. */
  readonly isPlaying: boolean
  readonly state: "off" | "paused" | "waiting" | "streaming"
  readonly fault: string | null
  readonly sampleRate: number | null
  readonly electrodes: readonly Electrode[]
  readonly epochs: number
  readonly gaps: number
  /** How often input was passed over, by reason. */
  readonly skips: Readonly<Record<string, number>>
  /** How the last recording that played ended. */
  readonly played: { readonly epochs: number; readonly fault: string | null } | null
  readonly reading: EegNow | null
  readonly caveat: string
}

export const NO_EEG: EegStatus = {
  source: "none",
  isPlaying: false,
  state: "off",
  fault: null,
  sampleRate: null,
  electrodes: [],
  epochs: 0,
  gaps: 0,
  skips: {},
  played: null,
  reading: null,
  caveat: EEG_CAVEAT,
}
