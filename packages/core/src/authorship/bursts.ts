import { SECOND_MS } from "../time/units.ts"
import type { Change } from "./lines.ts"

/** A hook and the editor tell of one write within this time of each other, in either order. */
const MATCH_MS = 15 * SECOND_MS
export const MAX_BURSTS = 32

/** A run of untyped changes to one file, as agents claimed them and as the editor saw them. */
export type Burst = {
  readonly file: string
  /** The editor's, whose row holds the unknown lines. An agent may work from another project. */
  readonly project: string | null
  readonly until: number
  /** Null until an agent claims an edit. */
  readonly claimedNet: number | null
  readonly seen: Change
}

/** By how much agents made a file grow in a burst of which the editor saw nothing. */
export type Unseen = { readonly file: string; readonly net: number }

export const withUnseen = (all: readonly Unseen[], { file, claimedNet, seen }: Burst): readonly Unseen[] =>
  claimedNet === null || seen.added + seen.removed > 0
    ? all
    : [...all.slice(1 - MAX_BURSTS), { file, net: claimedNet }]

/** An editor may reload a file long after the writes. It then grows by just what the latest of them claimed. */
export function withLateClaims(burst: Burst, unseen: readonly Unseen[], { added, removed }: Change): Burst {
  let claimedNet = burst.claimedNet ?? 0
  for (const { net } of unseen.toReversed()) {
    claimedNet += net
    if (claimedNet === added - removed) return { ...burst, claimedNet }
  }
  return burst
}

export const newBurst = (file: string): Burst => ({
  file,
  project: null,
  until: 0,
  claimedNet: null,
  seen: { added: 0, removed: 0 },
})

export const withClaim = (burst: Burst, { added, removed }: Change, at: number): Burst => ({
  file: burst.file,
  project: burst.project,
  until: at + MATCH_MS,
  claimedNet: (burst.claimedNet ?? 0) + added - removed,
  seen: burst.seen,
})

export const withSighting = (burst: Burst, change: Change, at: number, project: string | null): Burst => ({
  ...burst,
  project: burst.project ?? project,
  until: at + MATCH_MS,
  seen: { added: burst.seen.added + change.added, removed: burst.seen.removed + change.removed },
})

/**
 * A reload replaces all from the first changed line to the last, so the editor and a hook agree only on
 * how much the file grew. Beside a claim, just the growth beyond it is somebody else's.
 */
export const unknownIn = ({ claimedNet, seen: { added, removed } }: Burst) =>
  claimedNet === null ? added : Math.max(0, Math.min(added, added - removed - claimedNet))
