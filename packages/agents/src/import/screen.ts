import type { Erasure, LullEvent, SessionEvent } from "@lull/core/internal"
import { type Names, type Recording, signOf } from "@lull/ledger/internal"
import { erasureScreen } from "./erased.ts"

export type Screened = { readonly kept: readonly SessionEvent[]; readonly signs: readonly LullEvent[] }

/** Stands for an excluded folder in events that are about to be dropped, so that its path is never noted. */
const NOWHERE = { project: "excluded" }

/** Keeps out of one transcript's events what a pause, an erasure or an excluded folder covers. */
export function screenFor(recording: Recording, names: Names, erasures: readonly Erasure[]) {
  const erased = erasureScreen(erasures, names)
  const excludedUntil = new Map<string | undefined, number>()
  return {
    names: {
      file: names.file,
      place(folder: string) {
        const until = recording.excludedUntil(folder)
        const place = until === Infinity ? NOWHERE : erased.place(folder)
        if (until > 0) excludedUntil.set(place.project, until)
        return place
      },
    },
    /** Then the transcript has to be read from its top again, where it names its folder. */
    hasExcluded: () => excludedUntil.size > 0 || erased.hasUnnoted(),
    sift(events: readonly SessionEvent[]): Screened {
      const recorded = erased.sift(events).filter(({ at }) => !recording.pauseAt(at))
      erased.noteNamesOf(recorded)
      if (excludedUntil.size === 0) return { kept: recorded, signs: [] }
      const isExcluded = ({ project, at }: SessionEvent) => at < (excludedUntil.get(project) ?? 0)
      return {
        kept: recorded.filter((event) => !isExcluded(event)),
        signs: recorded.filter(isExcluded).flatMap((event) => signOf(event, "terminal")),
      }
    },
  }
}
