// A heavy day takes longer to fold than all else that a report does, so the store keeps how far it got.
import { MINUTE_MS } from "@lull/core/internal"
import { checkedFile, checksumOf } from "../cache.ts"
import { type Cursor, type Following, filesFrom, follow, hasGained, idOf } from "../present/follow.ts"
import { hasCopy } from "../read/copies.ts"
import { chunksOf } from "../read/lines.ts"

/** An import seldom adds events that are older than this, and than the import before it. */
const GRACE_MS = 10 * MINUTE_MS
/** Some 300 events. To fold fewer takes less time than to write the state. */
const WORTH_SAVING = { bytes: 50_000, events: 300 }

/** Follows today's files from the checkpoint. Unlike a status line, it first checks that what was read still stands. */
export function foldToday<Value>(home: string, following: Following<Value>, saves: boolean) {
  const file = checkedFile<{ readonly cursor: Cursor<Value>; readonly sums: string }>(
    home,
    "snapshots/today.json",
  )
  const filesOf = ({ day }: Cursor<Value>) => filesFrom(home, day, following.follows)
  const sumsOf = (cursor: Cursor<Value>) =>
    filesOf(cursor)
      .map((each) => Array.from(chunksOf(each.path, 0, cursor.bytesRead[idOf(each)] ?? 0), checksumOf))
      .join(" ")
  // The repeats in a copy are counted from the top of its file.
  const canGoOn = (cursor: Cursor<Value>) => !filesOf(cursor).some((each, _, all) => hasCopy(each, all))
  const stored = file.read(following.key)
  const kept =
    stored && stored.sums === sumsOf(stored.cursor) && canGoOn(stored.cursor) ? stored.cursor : undefined
  const followed = follow(home, { ...following, graceMs: GRACE_MS }, kept)
  const { cursor } = followed
  const isFarAhead = hasGained(WORTH_SAVING, cursor, followed.isResumed ? kept : undefined)
  if (saves && isFarAhead && canGoOn(cursor)) file.write(following.key, { cursor, sums: sumsOf(cursor) })
  return followed
}
