import { type Daily, NO_DAYS, rowsOn, withRows } from "../days/daily.ts"
import { indexFor, withRow } from "../days/rows.ts"
import { NONE } from "../reducer.ts"
import { SLOT_MS, type Slot } from "./slots.ts"
import type { FileFocus, FocusMinute } from "./types.ts"
import { type Usual, usualOverall, type Week, weekBefore } from "./usual.ts"
import type { Place } from "./workbench.ts"

/** More than anyone edits by hand in a day. */
const MAX_FILES = 200

/** What is kept of your attention by the day. `from` is the start of the day that is being written. */
export type Books = {
  readonly from: number
  readonly minutes: Daily<FocusMinute>
  readonly files: Daily<FileFocus>
  readonly week: Week
  readonly usual: Usual
}

export const NEW_BOOKS: Books = {
  from: 0,
  minutes: NO_DAYS,
  files: NO_DAYS,
  week: NONE,
  usual: usualOverall(NONE),
}

export function openedAt(books: Books, from: number): Books {
  if (from === books.from) return books
  const week = weekBefore(from, [...books.week, { from: books.from, files: rowsOn(books.files, books) }])
  return { ...books, from, week, usual: usualOverall(week) }
}

const unwritten = ({ file, project, language }: Place): FileFocus => ({
  file,
  project,
  language,
  edits: 0,
  undos: 0,
  lines: 0,
  scoredMs: 0,
  focus: 0,
  lastAt: 0,
})

function withFile(books: Books, place: Place, change: (row: FileFocus) => FileFocus): Books {
  const rows = rowsOn(books.files, books)
  const index = indexFor(rows, ({ file }) => file === place.file)
  if (index >= MAX_FILES) return books
  const files = withRows(books.files, books, withRow(rows, index, change(rows[index] ?? unwritten(place))))
  // Fields are spelled out on the path of each edit and slot: spreading them costs several times as much.
  return { from: books.from, minutes: books.minutes, files, week: books.week, usual: books.usual }
}

export const withEdits = (books: Books, place: Place, did: Slot, at: number) =>
  withFile(books, place, (row) => ({
    file: row.file,
    project: row.project,
    language: place.language ?? row.language,
    edits: row.edits + did.edits,
    undos: row.undos + did.undos,
    lines: row.lines + did.lines,
    scoredMs: row.scoredMs,
    focus: row.focus,
    lastAt: at,
  }))

export const withScore = (books: Books, place: Place, focus: number, at: number) =>
  withFile(books, place, (row) => {
    const scoredMs = row.scoredMs + SLOT_MS
    return {
      file: row.file,
      project: row.project,
      language: row.language,
      edits: row.edits,
      undos: row.undos,
      lines: row.lines,
      scoredMs,
      focus: row.focus + ((focus - row.focus) * SLOT_MS) / scoredMs,
      lastAt: row.lastAt || at,
    }
  })

export const withMinute = (books: Books, minute: FocusMinute): Books => ({
  ...books,
  minutes: withRows(books.minutes, books, [...rowsOn(books.minutes, books), minute]),
})
