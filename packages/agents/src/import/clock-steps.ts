// A clock can be set back, and put right, while no part of lull runs. Only the files that were written then can tell.
import { correctionsInHindsight, type Exclusions, HOUR_MS, pausesDuring } from "@lull/core/internal"
import { appendExclusions, areSwept, machineOf, readExclusions, uptimeMs } from "@lull/ledger/internal"
import type { Env } from "../history/source.ts"
import { findInUsualPlaces, type Search } from "./find.ts"
import { type Listing, readListing, writeListing } from "./listing.ts"
import { misdatedSince } from "./misdated.ts"

/** The older a listing, the more time a step of the clock puts in doubt. */
const RENEW_MS = HOUR_MS

type Present = Exclusions & Search & { readonly home: string; readonly env: Env; readonly now: number }

/** Writes down what the transcripts show since a listing. The answer is whether that listing can stay. */
function correctSince(dated: Listing, { home, env, now, files, pauses, erasures }: Present): boolean {
  const isInFuture = dated.at > now
  const listing = isInFuture ? { ...dated, at: dated.lastLineAt } : dated
  // A clock that is still behind tells so itself.
  if (listing.at > now) return true
  const [since, machine] = [listing.at, machineOf(home)]
  const hasPaused = pausesDuring(pauses, machine, { from: since, to: now }).length > 0
  const misdated = misdatedSince(listing, files, { env, now, readsRecords: hasPaused })
  // During a pause each look reads what was gained, and must not read it again.
  if (misdated.length === 0) return isInFuture || (!hasPaused && now - since < RENEW_MS)
  // To give time back would uncover what is still in the files.
  const standing = { pauses, erasures: areSwept(home, erasures) ? erasures : [] }
  const clocks = { machine, now, uptimeMs: uptimeMs() }
  appendExclusions(home, correctionsInHindsight(standing, { since, misdated }, clocks))
  return false
}

/** Undoes the harm of a clock that has been behind. Call it before an import, and after a pause or an erasure. */
export function noticeClockSteps(home: string, env: Env, now: number, found?: Search): void {
  const exclusions = readExclusions(home)
  const { lines } = exclusions
  if (lines.length === 0) return
  const [listing, search] = [readListing(home), found ?? findInUsualPlaces(env)]
  const canStay = listing && correctSince(listing, { home, env, now, ...search, ...exclusions })
  if (canStay && listing.lines === lines.length) return
  const own = machineOf(home)
  const lastLineAt = Math.max(0, ...lines.map((line) => (line.machine === own && "at" in line ? line.at : 0)))
  writeListing(home, env, search, { at: now, lines: lines.length, lastLineAt })
}
