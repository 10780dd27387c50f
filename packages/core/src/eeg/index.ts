export { BANDS, type Band, type Bands, eachBand, meanBands, ratioOf } from "./bands.ts"
export { EEG_CAVEAT, type EegMinute, type EegNow, type EegReading } from "./eeg.ts"
export { eegInWords } from "./words.ts"
