// Finds work that was done after a listing and is dated before it. A transcript that was restored or moved in is none.
import { statSync } from "node:fs"
import { dirname } from "node:path"
import { isAhead, lengthOf, type Span, union } from "@lull/core/internal"
import { attempt, withParents } from "@lull/ledger/internal"
import { skimHead } from "../history/head.ts"
import { isDatabase } from "../history/places.ts"
import { MAX_OVERLAP_MS } from "../history/recorder.ts"
import type { Env, Found } from "../history/source.ts"
import { isCompressed, isDocument, openLines } from "../lines/open.ts"
import { isCount } from "../lines/time.ts"
import { folderId, isWithin, type Listing, type Place, placesIn } from "./listing.ts"

/** Undefined where the file system does not tell. */
const bornAt = (path: string) => attempt(() => statSync(path).birthtimeMs) || undefined

const mayBeMovedIn = (folder: string, { at, folders }: Listing) =>
  !folders.includes(folderId(folder)) && (bornAt(folder) ?? 0) < at

/** Unlike the time of its content, this is the present for a file that is restored, copied or moved, alone or with its folder. */
function touchedAt(path: string, { root }: Place, listing: Listing): number {
  const changedAt = (each: string) => {
    const { dev, ctimeMs } = statSync(each)
    // What is mounted appears untouched.
    return dev === statSync(root).dev ? ctimeMs : Infinity
  }
  // A later chat touches its folder too. Only a folder that is moved in touches the one above.
  const movedAt = withParents(dirname(path))
    .filter((each) => isWithin(each, root) && mayBeMovedIn(each, listing))
    .map((each) => Math.min(changedAt(each), changedAt(dirname(each))))
  return Math.floor(Math.max(changedAt(path), ...movedAt))
}

/** For a file that was last written while the clock was wrong. It was so for no longer than the listing is old. */
function byFileTimes({ path }: Found, place: Place, listing: Listing, now: number): Span | undefined {
  const shown = touchedAt(path, place, listing)
  return isAhead(listing.at, shown) ? { from: shown - (now - listing.at), to: shown } : undefined
}

function* recordTimes(file: Found, from: number, to: number): Generator<number> {
  const { lines, close } = openLines(file, from)
  try {
    for (let line = lines.next(); line && lines.nextOffset <= to; line = lines.next()) {
      const at = skimHead(line)?.timestamp
      if (at !== undefined) yield at
    }
  } finally {
    close()
  }
}

const wasBornBefore = ({ path }: Found, { at }: Listing) => isAhead(at, bornAt(path) ?? Infinity)

/** For a file that was written again once the clock was right. */
function byRecords(file: Found, listing: Listing, now: number): Span | undefined {
  const size = listing.sizes[file.key]
  const listedBytes = isCount(size) ? size : 0
  const early = new Set<number>()
  let mayBeCopy = !wasBornBefore(file, listing)
  for (const at of recordTimes(file, listedBytes, Infinity)) {
    if (!isAhead(listing.at, at)) mayBeCopy = false
    else if (mayBeCopy) return undefined
    else early.add(at)
  }
  // Some agents write a record again when it changes.
  if (early.size > 0) for (const at of recordTimes(file, 0, listedBytes)) early.delete(at)
  const times = [...early].sort((a, b) => a - b)
  const span = { from: times[0] ?? 0, to: times.at(-1) ?? Infinity }
  return lengthOf(span) <= now - listing.at ? span : undefined
}

export type Look = { readonly env: Env; readonly now: number; readonly hasPaused: boolean }

/** The spans in which such work is dated, and whether any file had to be read for them. */
export function misdatedSince(listing: Listing, files: readonly Found[], { env, now, hasPaused }: Look) {
  // A database's size has its log's in it, which can change while the database does not.
  const changed = files.filter(
    ({ key, sizeBytes, path }) => listing.sizes[key] !== sizeBytes && !isDatabase(path),
  )
  const looksOld = ({ changedAt }: Found) => isAhead(listing.at, changedAt)
  // With no pause, only a new chat has anything to gain.
  const isWorthReading = (file: Found) =>
    !isDocument(file) &&
    !isCompressed(file) &&
    (hasPaused || (!(file.key in listing.sizes) && wasBornBefore(file, listing)))
  const suspects = changed.filter((file) => looksOld(file) || isWorthReading(file))
  const places = suspects.length > 0 ? placesIn(env, (id) => listing.places.includes(id)) : []
  const spans = suspects.flatMap((file) => {
    const place = places.find((each) => isWithin(file.path, each.path))
    const spanIn = (place: Place) =>
      looksOld(file) ? byFileTimes(file, place, listing, now) : byRecords(file, listing, now)
    return (place && attempt(() => spanIn(place))) ?? []
  })
  // A reader dates a turn no earlier than the end of the one before it.
  const stored = spans.map(({ from, to }) => ({ from, to: Math.min(to + MAX_OVERLAP_MS, listing.at) }))
  return { misdated: union(stored), hasRead: !suspects.every(looksOld) }
}
