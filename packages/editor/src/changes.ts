import { sumBy } from "@lull/core/internal"
import type { TextDocumentContentChangeEvent as Change, Selection } from "vscode"

const MAX_TYPED_CHARACTERS = 8
/** Enter brings its indent, a second line between brackets, or the lead of a comment. */
const ENTER = /^(\r?\n[ \t]*(\* |\/\/+ )?){1,2}$/
/** A paste is small up to about a line, and medium up to about a screen. */
const SMALL_PASTE_CHARACTERS = 100
const MEDIUM_PASTE_CHARACTERS = 1_000

const isKey = ({ text }: Change) =>
  // A character takes up to two UTF-16 units.
  (text.length <= 2 * MAX_TYPED_CHARACTERS && [...text].length <= MAX_TYPED_CHARACTERS) || ENTER.test(text)

/** It is on a cursor's line, or it begins or ends where a selection does. */
const isAtCursor = ({ range }: Change, selections: readonly Selection[]) =>
  selections.some(({ start, end }) =>
    range.isSingleLine
      ? range.start.line === start.line
      : range.start.isEqual(start) || range.end.isEqual(end),
  )

/** What changes in the focused editor look like. The selections are those from before them. */
export function shapeOf(changes: readonly Change[], selections: readonly Selection[]) {
  const isAtACursor = (change: Change) => isAtCursor(change, selections)
  if (!changes.every(isKey)) {
    return changes.length <= selections.length && changes.every(isAtACursor) ? "block-at-cursor" : "other"
  }
  const isSmall =
    sumBy(changes, ({ text, rangeLength }) => Math.max(Math.min(text.length, 1), rangeLength)) <=
    MAX_TYPED_CHARACTERS
  // Each cursor makes a change, and the editor may add one: a closing bracket, or an indent taken back.
  const isByCursors = changes.length <= 2 * selections.length && changes.some(isAtACursor)
  return isSmall || isByCursors ? "keys" : "other"
}

function lineFeedsIn(text: string): number {
  let count = 0
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++
  return count
}

export const linesOf = (changes: readonly Change[]) => ({
  linesAdded: sumBy(changes, ({ text }) => lineFeedsIn(text)),
  linesRemoved: sumBy(changes, ({ range }) => range.end.line - range.start.line),
})

export function pasteSizeOf(changes: readonly Change[]) {
  const characters = sumBy(changes, ({ text }) => text.length)
  if (characters <= SMALL_PASTE_CHARACTERS) return "small"
  return characters <= MEDIUM_PASTE_CHARACTERS ? "medium" : "large"
}
