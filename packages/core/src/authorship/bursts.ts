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

/** By how much agents have made a file grow since the editor last saw it change. */
export type Unseen = { readonly file: string; readonly net: number }

export function withUnseen(all: readonly Unseen[], { file, claimedNet, seen }: Burst): readonly Unseen[] {
  if (claimedNet === null || seen.added + seen.removed > 0) return all
  const earlier = all.find((each) => each.file === file)
  const others = all.filter((each) => each !== earlier).slice(1 - MAX_BURSTS)
  return [...others, { file, net: (earlier?.net ?? 0) + claimedNet }]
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
