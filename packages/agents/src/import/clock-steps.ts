// A clock can be set back, and put right, while no part of lull runs. Only the files that were written then can tell.

import { statSync } from "node:fs"
import { sep } from "node:path"
import { correctionsInHindsight, HOUR_MS, hashId, isAhead, isRecord } from "@lull/core/internal"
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
import { isDatabase } from "../history/places.ts"
import type { Env, Found } from "../history/source.ts"
import { findInUsualPlaces, type Search } from "./find.ts"
import { SOURCES } from "./recognise.ts"

const CACHE = "import-listing"
/** The older a listing, the more time a step of the clock puts in doubt. */
const RENEW_MS = HOUR_MS

/** The transcripts as they stood at a moment after the last pause, resume or erasure. */
type Listing = {
  readonly at: number
  /** How many lines of exclusions there were. */
  readonly lines: number
  /** Those that could be read whole. */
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
    discover(env).flatMap((place) => {
      const stats = attempt(() => statSync(place))
      return stats
        ? { path: real(place), disk: stats.dev, id: hashId(`${place} ${stats.ino} ${endings}`) }
        : []
    }),
  )

const isWithin = (path: string, place: { readonly path: string }) => (path + sep).startsWith(place.path + sep)

/** Unlike the time of its content, this is the present for a file that is restored, copied or moved, alone or with its folder. */
function touchedAt(path: string, place: ReturnType<typeof placesIn>[number]): number {
  const way = withParents(path).filter((each) => isWithin(each, place))
  const times = way.map((each) => {
    const stats = attempt(() => statSync(each))
    // What is mounted appears untouched.
    return stats?.dev === place.disk ? stats.ctimeMs : Infinity
  })
  return Math.floor(Math.max(...times))
}

/** The latest time before a listing at which a file was written that it lacks. The clock showed that time after it. */
function shownSince(listing: Listing, files: readonly Found[], env: Env): number | undefined {
  // A database's size has its log's in it, which can change while the database does not.
  const changed = files.filter(
    ({ path, key, sizeBytes, changedAt }) =>
      listing.sizes[key] !== sizeBytes && isAhead(listing.at, changedAt) && !isDatabase(path),
  )
  const places = changed.length > 0 ? placesIn(env).filter(({ id }) => listing.places.includes(id)) : []
  const times = changed.flatMap(({ path }) =>
    places.filter((place) => isWithin(path, place)).map((place) => touchedAt(path, place)),
  )
  return times.filter((at) => isAhead(listing.at, at)).sort((a, b) => b - a)[0]
}

/** Undoes the harm of a clock that has been behind. Call it before an import, and after a pause or an erasure. */
export function noticeClockSteps(home: string, env: Env, now: number, found?: Search): void {
  const { lines, pauses, erasures } = readExclusions(home)
  if (lines.length === 0) return
  const [listing, { files, problems }] = [readCache(home, CACHE), found ?? findInUsualPlaces(env)]
  if (isListing(listing)) {
    // A clock that is still behind tells so itself.
    const shown = listing.at <= now ? shownSince(listing, files, env) : undefined
    if (shown !== undefined) {
      // To give time back would uncover what is still in the files.
      const standing = { pauses, erasures: areSwept(home, erasures) ? erasures : [] }
      const clocks = { machine: machineOf(home), now, uptimeMs: uptimeMs() }
      appendExclusions(home, correctionsInHindsight(standing, { since: listing.at, shown }, clocks))
    } else if (listing.lines === lines.length && now - listing.at < RENEW_MS) return
  }
  writeCache(home, CACHE, {
    at: now,
    lines: lines.length,
    places: placesIn(env).flatMap((place) =>
      problems.some(({ path }) => isWithin(real(path), place)) ? [] : place.id,
    ),
    sizes: Object.fromEntries(files.map(({ key, sizeBytes }) => [key, sizeBytes])),
  } satisfies Listing)
}
