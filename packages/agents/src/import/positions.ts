import { isRecord, MINUTE_MS } from "@lull/core/internal"
import { uptimeMs } from "@lull/ledger/internal"
import { BOOKMARK_KEPT_MS } from "../history/bookmark.ts"
import type { Found, Position } from "../history/source.ts"
import { isCount } from "../lines/time.ts"

/** Of the cache's format. */
const VERSION = 2
/** A system writes out what was appended within half of this. To flush each day's file would slow a first import by seconds. */
const UNFLUSHED_MS = MINUTE_MS

/** How a file stood when it was last read. */
export type Known = Position & {
  /** Null for a file that is no transcript. */
  readonly agent: string | null
  /** Of the agent's reader. None means the first. */
  readonly version?: number
  readonly changedAt: number
  readonly startAt: number
  /** A caller's own globs left something out, so under other globs the file is read again. */
  readonly isLeftOutOnce?: boolean
  readonly readAt?: number
  /** Nothing of it could be read, and each import says so. */
  readonly hasUnknownShape?: boolean
}

export type Positions = Map<string, Known>

const isKnown = (value: unknown): value is Known =>
  isRecord(value) &&
  (value.agent === null || typeof value.agent === "string") &&
  typeof value.changedAt === "number" &&
  isCount(value.sizeBytes) &&
  isCount(value.startAt) &&
  isCount(value.readTo) &&
  isCount(value.version ?? 1) &&
  typeof (value.readAt ?? 0) === "number" &&
  typeof (value.settlesAt ?? 0) === "number" &&
  typeof (value.sealed ?? "") === "string"

const bootedAt = () => Date.now() - uptimeMs()

const lastReadAt = (positions: Positions) =>
  [...positions.values()].reduce((latest, { readAt = 0 }) => Math.max(latest, readAt), 0)

/** After a restart, which may have been a power cut, the events of the files that were read last may be gone. */
function rewindUnflushed(positions: Positions) {
  const since = lastReadAt(positions) - UNFLUSHED_MS
  for (const [key, known] of positions)
    if ((known.readAt ?? 0) > since) positions.set(key, { ...known, sizeBytes: 0, readTo: 0 })
}

/** Whatever is damaged is left out, and its file is then read again. */
export function positionsFrom(cache: unknown, excluded: string): Positions {
  const positions: Positions = new Map()
  if (!isRecord(cache) || cache.version !== VERSION || !Array.isArray(cache.files)) return positions
  for (const entry of cache.files) {
    if (!Array.isArray(entry) || typeof entry[0] !== "string" || !isKnown(entry[1])) continue
    if (cache.excluded === excluded || !entry[1].isLeftOutOnce) positions.set(entry[0], entry[1])
  }
  const hasRestarted =
    typeof cache.bootedAt === "number" && Math.abs(cache.bootedAt - bootedAt()) > UNFLUSHED_MS
  if (hasRestarted) rewindUnflushed(positions)
  return positions
}

/** Files that are gone are forgotten. */
export function cacheOf(positions: Positions, files: readonly Found[], excluded: string) {
  const entries = files.flatMap(({ key }) => {
    const known = positions.get(key)
    return known ? [[key, { ...known, sealed: undefined }]] : []
  })
  return { version: VERSION, bootedAt: bootedAt(), excluded, files: entries }
}

/** They are most of the bytes, and are needed only when a file has changed. So they are kept apart. */
export const bookmarksOf = (positions: Positions, files: readonly Found[], now: number) =>
  Object.fromEntries(
    files
      .filter(({ changedAt }) => now - changedAt <= BOOKMARK_KEPT_MS)
      .map(({ key }) => [key, positions.get(key)?.sealed]),
  )

/** One that belongs to another position fails to open, and its file is then read from the top. */
export function withBookmarks(positions: Positions, cache: unknown): Positions {
  for (const [key, sealed] of Object.entries(isRecord(cache) ? cache : {})) {
    const known = positions.get(key)
    if (known && typeof sealed === "string") positions.set(key, { ...known, sealed })
  }
  return positions
}

/** When a file was last read. One that is new was not there at the last reading of any. */
export function readTimes(positions: Positions): (key: string) => number {
  const last = lastReadAt(positions)
  return (key) => positions.get(key)?.readAt ?? last
}
