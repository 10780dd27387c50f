import { gather } from "../report/group.ts"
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

type Sums = Pick<FileFocus, "edits" | "undos" | "lines" | "scoredMs">
const NO_SUMS: Sums = { edits: 0, undos: 0, lines: 0, scoredMs: 0 }

function sumsBy<Key>(week: Week, keyOf: (row: FileFocus) => Key): ReadonlyMap<Key, Sums> {
  const all = new Map<Key, Sums>()
  for (const row of gather(week, ({ files }) => files)) {
    const { edits, undos, lines, scoredMs } = all.get(keyOf(row)) ?? NO_SUMS
    all.set(keyOf(row), {
      edits: edits + row.edits,
      undos: undos + row.undos,
      lines: lines + row.lines,
      scoredMs: scoredMs + row.scoredMs,
    })
  }
  return all
}

/** Rates that are drawn towards `prior` while there is little to go on. */
const ratesOf = (prior: Usual, { edits, undos, lines, scoredMs } = NO_SUMS): Usual => ({
  undoShare: (undos + prior.undoShare * PRIOR.edits) / (edits + undos + PRIOR.edits),
  linesAMinute:
    Math.max(0, lines + prior.linesAMinute * PRIOR.minutes) / (scoredMs / MINUTE_MS + PRIOR.minutes),
})

export const usualOverall = (week: Week): Usual => ratesOf(PRIOR, sumsBy(week, () => "all").get("all"))

type Summed = Record<"files" | "languages", ReadonlyMap<string | null, Sums>>
/** Each slot asks again, and a week never changes. */
const summed = new WeakMap<Week, Summed>()

/** A file's own rates, else its language's, else yours. */
export function usualIn(week: Week, overall: Usual, file: string, language: string | null): Usual {
  let sums = summed.get(week)
  if (!sums) {
    sums = { files: sumsBy(week, (row) => row.file), languages: sumsBy(week, (row) => row.language) }
    summed.set(week, sums)
  }
  const ofLanguage = ratesOf(overall, language === null ? NO_SUMS : sums.languages.get(language))
  return ratesOf(ofLanguage, sums.files.get(file))
}
