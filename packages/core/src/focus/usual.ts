import { DAY_MS, MINUTE_MS } from "../time/units.ts"
import type { FileFocus } from "./types.ts"

/** Half a day spare, since local days differ in length. */
const WEEK_MS = 7.5 * DAY_MS
/** What is assumed with no history, and how much history counts as much as that. */
const PRIOR = { undoShare: 0.05, edits: 200, linesAMinute: 2, minutes: 10 }

/** The seven days before today. Today is left out, or an undo loop would make itself usual. */
export type Week = readonly { readonly from: number; readonly files: readonly FileFocus[] }[]

export type Usual = { readonly undoShare: number; readonly linesAMinute: number }

export const weekBefore = (today: number, days: Week): Week =>
  days.filter(({ from, files }) => files.length > 0 && today - from < WEEK_MS).slice(-7)

/** The rates in some files, drawn towards `prior` while there is little to go on. */
function ratesOf(week: Week, prior: Usual, counts: (row: FileFocus) => boolean): Usual {
  let [edits, undos, lines, scoredMs] = [0, 0, 0, 0]
  for (const { files } of week) {
    for (const row of files) {
      if (!counts(row)) continue
      edits += row.edits
      undos += row.undos
      lines += row.lines
      scoredMs += row.scoredMs
    }
  }
  return {
    undoShare: (undos + prior.undoShare * PRIOR.edits) / (edits + undos + PRIOR.edits),
    linesAMinute:
      Math.max(0, lines + prior.linesAMinute * PRIOR.minutes) / (scoredMs / MINUTE_MS + PRIOR.minutes),
  }
}

export const usualOverall = (week: Week): Usual => ratesOf(week, PRIOR, () => true)

type Asked = { overall: Usual; file: string; language: string | null; usual: Usual }
/** Each slot asks again, mostly for the same file, and a week never changes. */
const lastAsked = new WeakMap<Week, Asked>()

/** A file's own rates, else its language's, else yours. */
export function usualIn(week: Week, overall: Usual, file: string, language: string | null): Usual {
  const last = lastAsked.get(week)
  if (last?.file === file && last.language === language && last.overall === overall) return last.usual
  const ofLanguage = ratesOf(week, overall, (row) => language !== null && row.language === language)
  const usual = ratesOf(week, ofLanguage, (row) => row.file === file)
  lastAsked.set(week, { overall, file, language, usual })
  return usual
}
