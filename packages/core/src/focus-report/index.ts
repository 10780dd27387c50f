export { type DatedCommit, type FocusFigures, focusFigures } from "./figures.ts"
export type { DayPart, HeatRow, HourFocus } from "./hours.ts"
export type { FileToReview } from "./review.ts"
export {
  fileInWords,
  hourInWords,
  NO_RANKING,
  NO_SCORE,
  PART_NAMES,
  shieldInWords,
  signedPoints,
} from "./words.ts"
