import { indexFor, withRow } from "../days/rows.ts"
import { NONE } from "../reducer.ts"
import { DAY_MS, HOUR_MS } from "../time/units.ts"
import type { Change } from "./lines.ts"

/** Batches are spread over shelves by file, so that an edit copies one short list. */
const SHELVES = 32
/** Lines that find their shelf full are not followed, and count as neither aged nor kept. */
const MAX_ON_A_SHELF = 64

/** The lines that agents wrote in one file within an hour. */
export type Batch = {
  readonly file: string
  readonly project: string | null
  readonly dueAt: number
  readonly lines: number
  readonly left: number
  /** What is left of the lines that others added after them. These take their share of each removal. */
  readonly others: number
}

/** Agents' lines that are not yet a day old. */
export type Young = { readonly shelves: readonly (readonly Batch[])[]; readonly dueAt: number | null }

export const NO_YOUNG: Young = { shelves: Array.from({ length: SHELVES }, () => NONE), dueAt: null }

function shelfOf(file: string): number {
  let sum = 0
  for (let at = 0; at < file.length; at++) sum += file.charCodeAt(at)
  return sum % SHELVES
}

const recounted = ({ file, project, dueAt }: Batch, lines: number, left: number, others: number): Batch => ({
  file,
  project,
  dueAt,
  lines,
  left,
  others,
})

/** Counts do not say which lines went, so all of the file's young lines lose the same share. */
function thinned(shelf: readonly Batch[], file: string, removed: number): readonly Batch[] {
  if (removed === 0) return shelf
  let known = 0
  for (const batch of shelf) if (batch.file === file) known += batch.left + batch.others
  if (known === 0) return shelf
  const share = Math.max(0, 1 - removed / known)
  return shelf.map((batch) =>
    batch.file === file ? recounted(batch, batch.lines, batch.left * share, batch.others * share) : batch,
  )
}

export function afterOthers(young: Young, file: string, { added, removed }: Change): Young {
  const place = shelfOf(file)
  const shelf = thinned(young.shelves[place] ?? NONE, file, removed)
  const index = indexFor(shelf, (batch) => batch.file === file)
  const last = shelf[index]
  if (!last) return young
  const next = withRow(shelf, index, recounted(last, last.lines, last.left, last.others + added))
  return { shelves: withRow(young.shelves, place, next), dueAt: young.dueAt }
}

function stocked(shelf: readonly Batch[], fresh: Batch): readonly Batch[] {
  if (fresh.lines === 0) return shelf
  const index = indexFor(shelf, ({ file }) => file === fresh.file)
  const last = shelf[index]
  if (last && fresh.dueAt - last.dueAt < HOUR_MS)
    return withRow(
      shelf,
      index,
      recounted(last, last.lines + fresh.lines, last.left + fresh.lines, last.others),
    )
  return shelf.length < MAX_ON_A_SHELF ? [...shelf, fresh] : shelf
}

export function afterAgent(
  young: Young,
  file: string,
  { added, removed }: Change,
  at: number,
  project: string | null,
): Young {
  const place = shelfOf(file)
  const fresh = { file, project, dueAt: at + DAY_MS, lines: added, left: added, others: 0 }
  const shelf = stocked(thinned(young.shelves[place] ?? NONE, file, removed), fresh)
  return { shelves: withRow(young.shelves, place, shelf), dueAt: young.dueAt ?? fresh.dueAt }
}

/** Takes out the batches that are a day old. A shelf is in the order of age. */
export function ripened(young: Young, now: number): { readonly young: Young; readonly aged: Batch[] } {
  const aged: Batch[] = []
  let dueAt: number | null = null
  const shelves = young.shelves.map((shelf) => {
    let count = 0
    for (const batch of shelf) {
      if (batch.dueAt > now) {
        dueAt = Math.min(dueAt ?? batch.dueAt, batch.dueAt)
        break
      }
      aged.push(batch)
      count++
    }
    return count === 0 ? shelf : shelf.slice(count)
  })
  return { young: { shelves, dueAt }, aged }
}
