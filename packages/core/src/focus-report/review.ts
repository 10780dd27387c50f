import type { DaySummary } from "../days/days.ts"
import type { FileFocus } from "../focus/types.ts"
import { groupBy, sumBy } from "../report/group.ts"
import type { Settings } from "../settings/settings.ts"
import { MINUTE_MS } from "../time/units.ts"

export type FileToReview = Pick<FileFocus, "file" | "project" | "language" | "focus" | "scoredMs" | "lastAt">

/** A change of zone can cut one date in two. */
function merged(parts: readonly FileFocus[]): FileToReview {
  const { file, project, language, lastAt } = parts.reduce((a, b) => (b.lastAt > a.lastAt ? b : a))
  const scoredMs = sumBy(parts, (part) => part.scoredMs)
  const focus = sumBy(parts, (part) => part.focus * part.scoredMs) / scoredMs
  return { file, project, language, focus, scoredMs, lastAt }
}

/** Lowest focus first. A day with only a touch of a file neither lists it nor clears it. */
export function filesToReview(days: readonly DaySummary[], review: Settings["review"]): FileToReview[] {
  const latest = new Map<string, FileToReview>()
  for (const ofDate of groupBy(days, ({ date }) => date).values()) {
    const scored = ofDate.flatMap(({ files }) => files.filter(({ scoredMs }) => scoredMs > 0))
    for (const parts of groupBy(scored, ({ file }) => file).values()) {
      const work = merged(parts)
      const isLater = work.lastAt >= (latest.get(work.file)?.lastAt ?? 0)
      if (isLater && work.scoredMs >= review.minutes * MINUTE_MS) latest.set(work.file, work)
    }
  }
  return [...latest.values()]
    .filter(({ focus }) => focus < review.below)
    .sort((a, b) => a.focus - b.focus || b.lastAt - a.lastAt)
}
