// A clock can be set back, and put right, while no part of lull runs. Only the files that were written then can tell.
import { statSync } from "node:fs"
import { sep } from "node:path"
import { correctionsInHindsight, hashId, isAhead, isRecord } from "@lull/core/internal"
import {
  appendExclusions,
  areSwept,
  attempt,
  machineOf,
  readCache,
  readExclusions,
  real,
  uptimeMs,
  withParents,
  writeCache,
} from "@lull/ledger/internal"
import type { Env, Found } from "../history/source.ts"
import { findInUsualPlaces } from "./find.ts"
import { SOURCES } from "./recognise.ts"

const CACHE = "import-listing"

/** The transcripts as they stood just after the last pause, resume or erasure. */
type Listing = {
  readonly at: number
  /** How many lines of exclusions there were. */
  readonly lines: number
  readonly places: readonly unknown[]
  /** By a file's key. */
  readonly sizes: Record<string, unknown>
}

const isListing = (value: unknown): value is Listing =>
  isRecord(value) &&
  typeof value.at === "number" &&
  typeof value.lines === "number" &&
  Array.isArray(value.places) &&
  isRecord(value.sizes)

/** A folder that is put in the place of another has a new id. */
const placesIn = (env: Env) =>
  [...SOURCES.values()].flatMap(({ discover, endings }) =>
    discover(env).flatMap(
      (place) =>
        attempt(() => ({ path: real(place), id: hashId(`${place} ${statSync(place).ino} ${endings}`) })) ??
        [],
    ),
  )

/** Unlike the time of its content, this is the present for a file that is restored, copied or moved. */
const touchedAt = (path: string) => attempt(() => statSync(path).ctimeMs) ?? Infinity

/** The latest time before a listing at which a file was written that it lacks. The clock showed that time after it. */
function shownSince(listing: Listing, files: readonly Found[], env: Env): number | undefined {
  const changed = files.filter(
    ({ key, sizeBytes, changedAt }) => listing.sizes[key] !== sizeBytes && isAhead(listing.at, changedAt),
  )
  const places = changed.length > 0 ? placesIn(env).filter(({ id }) => listing.places.includes(id)) : []
  const times = changed.flatMap(({ path }) => {
    // It may have come with its folder.
    const way = withParents(path).filter((each) => places.some((place) => each.startsWith(place.path + sep)))
    return way.length > 0 ? Math.floor(Math.max(...way.map(touchedAt))) : []
  })
  return times.filter((at) => isAhead(listing.at, at)).sort((a, b) => b - a)[0]
}

/** Undoes the harm of a clock that has been behind. Call it before an import, and after a pause or an erasure. */
export function noticeClockSteps(home: string, env: Env, now: number, found?: readonly Found[]): void {
  const { lines, pauses, erasures } = readExclusions(home)
  if (lines.length === 0) return
  const [listing, files] = [readCache(home, CACHE), found ?? findInUsualPlaces(env).files]
  if (isListing(listing)) {
    // A clock that is still behind tells so itself.
    const shown = listing.at <= now ? shownSince(listing, files, env) : undefined
    if (shown !== undefined) {
      // To give time back would uncover what is still in the files.
      const standing = { pauses, erasures: areSwept(home, erasures) ? erasures : [] }
      const clocks = { machine: machineOf(home), now, uptimeMs: uptimeMs() }
      appendExclusions(home, correctionsInHindsight(standing, { since: listing.at, shown }, clocks))
    } else if (listing.lines === lines.length) return
  }
  writeCache(home, CACHE, {
    at: now,
    lines: lines.length,
    places: placesIn(env).map(({ id }) => id),
    sizes: Object.fromEntries(files.map(({ key, sizeBytes }) => [key, sizeBytes])),
  } satisfies Listing)
}
