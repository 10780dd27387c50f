// A clock can be set back, and put right, while no part of lull runs. Only the files that were written then can tell.
import { correctionsInHindsight, HOUR_MS, pausesDuring } from "@lull/core/internal"
import { appendExclusions, areSwept, machineOf, readExclusions, uptimeMs } from "@lull/ledger/internal"
import type { Env } from "../history/source.ts"
import { findInUsualPlaces, type Search } from "./find.ts"
import { readListing, writeListing } from "./listing.ts"
import { misdatedSince } from "./misdated.ts"

/** The older a listing, the more time a step of the clock puts in doubt. */
const RENEW_MS = HOUR_MS

/** Undoes the harm of a clock that has been behind. Call it before an import, and after a pause or an erasure. */
export function noticeClockSteps(home: string, env: Env, now: number, found?: Search): void {
  const { lines, pauses, erasures } = readExclusions(home)
  if (lines.length === 0) return
  const [listing, search] = [readListing(home), found ?? findInUsualPlaces(env)]
  // A clock that is still behind tells so itself.
  if (listing && listing.at <= now) {
    const [since, machine] = [listing.at, machineOf(home)]
    const hasPaused = pausesDuring(pauses, machine, { from: since, to: now }).length > 0
    const { misdated, hasRead } = misdatedSince(listing, search.files, { env, now, hasPaused })
    if (misdated.length > 0) {
      // To give time back would uncover what is still in the files.
      const standing = { pauses, erasures: areSwept(home, erasures) ? erasures : [] }
      const clocks = { machine, now, uptimeMs: uptimeMs() }
      appendExclusions(home, correctionsInHindsight(standing, { since, misdated }, clocks))
    } else if (!hasRead && listing.lines === lines.length && now - since < RENEW_MS) return
  } else if (listing?.lines === lines.length) return
  writeListing(home, env, search, now, lines.length)
}
