// Finds work that was done after a listing and is dated before it. Only proof counts: to take a transcript that was
// restored, copied or moved in for such work would lose it.
import { statSync } from "node:fs"
import { dirname } from "node:path"
import { isAhead, type Span, union } from "@lull/core/internal"
import { attempt, withParents } from "@lull/ledger/internal"
import { skimHead } from "../history/head.ts"
import { isDatabase } from "../history/places.ts"
import { MAX_OVERLAP_MS } from "../history/recorder.ts"
import type { Env, Found } from "../history/source.ts"
import { isCompressed, isDocument, openLines } from "../lines/open.ts"
import { isCount } from "../lines/time.ts"
import { folderId, isWithin, type Listing, listedPlaces, type Place } from "./listing.ts"

/** Undefined where the file system does not tell. */
const bornAt = (path: string) => attempt(() => statSync(path).birthtimeMs) || undefined

/** Unlike the time of the content, no copy or move carries this along. What is mounted appears untouched. */
function touchedAt(path: string, { root }: Place): number {
  const { dev, ctimeMs } = statSync(path)
  return dev === statSync(root).dev ? ctimeMs : Infinity
}

/** The latest time at which a file may have come with its folder. That touches the folder and the one above. */
function movedAt(path: string, place: Place, { at, folders }: Listing): number {
  const unlisted = withParents(dirname(path)).filter(
    (each) => isWithin(each, place.root) && !folders.includes(folderId(each)) && (bornAt(each) ?? 0) < at,
  )
  return Math.max(
    ...unlisted.map((each) => Math.min(touchedAt(each, place), touchedAt(dirname(each), place))),
  )
}

const looksOld = ({ changedAt }: Found, { at }: Listing) => isAhead(at, changedAt)

/** The system dates the file's last change, or else its coming into its folder, before a listing that lacks that. */
function byFileTimes(file: Found, place: Place, listing: Listing, now: number): Span | undefined {
  const [{ path }, ageMs] = [file, now - listing.at]
  const touched = touchedAt(looksOld(file, listing) ? path : dirname(path), place)
  const shown = Math.floor(Math.max(touched, movedAt(path, place, listing)))
  // The clock was wrong for no longer than the listing is old.
  const to = looksOld(file, listing) ? shown : shown + ageMs
  return isAhead(listing.at, shown) ? { from: shown - ageMs, to } : undefined
}

function* recordTimes(file: Found, from: number): Generator<number> {
  const { lines, close } = openLines(file, from)
  try {
    for (let line = lines.next(); line; line = lines.next()) {
      const at = skimHead(line)?.timestamp
      if (at !== undefined) yield at
    }
  } finally {
    close()
  }
}

/** In what a listed file has gained, time runs back to before the listing. */
function byRecords(file: Found, listedBytes: number, listing: Listing, now: number): Span | undefined {
  const gained = [...recordTimes(file, listedBytes)]
  if (!gained.some((at) => isAhead(listing.at, at))) return undefined
  const all = [...recordTimes(file, 0)]
  const listed = all.slice(0, all.length - gained.length)
  // Some agents write a record again when it changes.
  const known = new Set(listed)
  let [latest, from, to] = [listed.at(-1) ?? 0, Infinity, 0]
  for (const at of gained) {
    if (isAhead(Math.min(latest, listing.at), at) && !known.has(at))
      [from, to] = [Math.min(from, at), Math.max(to, at)]
    latest = Math.max(latest, at)
  }
  return from <= to && to - from <= now - listing.at ? { from, to } : undefined
}

export type Look = {
  readonly env: Env
  readonly now: number
  /** Whether to read what the listed files have gained, which takes time. */
  readonly readsRecords: boolean
}

/** The spans in which such work is dated. */
export function misdatedSince(listing: Listing, files: readonly Found[], { env, now, readsRecords }: Look) {
  let places: Place[] | undefined

  function misdatedIn(file: Found): Span | undefined {
    const { key, path, sizeBytes } = file
    const size = listing.sizes[key]
    // A database's size has its log's in it, which can change while the database does not.
    if (size === sizeBytes || isDatabase(path)) return undefined
    if (looksOld(file, listing) || (!isCount(size) && isAhead(listing.at, bornAt(path) ?? Infinity))) {
      places ??= listedPlaces(listing, env)
      const place = places.find((each) => isWithin(path, each.path))
      return place && byFileTimes(file, place, listing, now)
    }
    const hasGrown = isCount(size) && size < sizeBytes && !isDocument(file) && !isCompressed(file)
    return readsRecords && hasGrown ? byRecords(file, size, listing, now) : undefined
  }

  const spans = files.flatMap((file) => attempt(() => misdatedIn(file)) ?? [])
  // A reader dates a turn no earlier than the end of the one before it.
  return union(spans.map(({ from, to }) => ({ from, to: Math.min(to + MAX_OVERLAP_MS, listing.at) })))
}
