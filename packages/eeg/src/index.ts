export { type Analyser, type ChannelEpoch, createAnalyser, EPOCH_SECONDS, type Epoch } from "./analyser.ts"
export { frontalChannels, measurementOf } from "./frontal.ts"
export type { Fault, Quality, QualityRules } from "./quality.ts"
export type { Layout, Piece } from "./signal.ts"
