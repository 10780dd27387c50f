import { rmSync } from "node:fs"
import {
  type Context,
  clip,
  DAY_MS,
  type DaySummary,
  type Erasure,
  erasedWithin,
  groupBy,
  hashId,
  type Pause,
  REDUCERS_VERSION,
  type State,
} from "@lull/core"
import { entriesOf } from "../append/disk.ts"
import { cachePath, derived } from "../cache.ts"
import type { DayFile } from "./day-files.ts"

/** A late event costs at most this many days more than those after it. A snapshot a day would fill the disk. */
const DAYS_PER_SNAPSHOT = 7
const FOLDER = "snapshots"

/** A week's files. Its digest covers them, all before them, the pauses, the settings and the reducers. */
export type Week = { readonly number: number; readonly digest: string; readonly files: readonly DayFile[] }

/** Where a fold stands. */
export type Progress = { readonly state: State; readonly skippedLines: number }

export function weeksOf(
  files: readonly DayFile[],
  context: Context,
  pauses: readonly Pause[],
  erasures: readonly Erasure[],
): Week[] {
  let digest = JSON.stringify([REDUCERS_VERSION, context])
  return [...groupBy(files, ({ day }) => Math.floor(day / DAYS_PER_SNAPSHOT))].map(([number, ofWeek]) => {
    const span = { from: (ofWeek[0]?.day ?? 0) * DAY_MS, to: ((ofWeek.at(-1)?.day ?? 0) + 1) * DAY_MS }
    const paused = JSON.stringify(clip(pauses, span)) + erasedWithin(erasures, span)
    digest = hashId(ofWeek.reduce((all, { stamp }) => all + stamp, digest + paused))
    return { number, digest, files: ofWeek }
  })
}

/** For each week, the days that it finished and the state after it. Most readers need only one state. */
export function snapshotsIn(home: string) {
  const nameOf = ({ number, digest }: Week, part: "days" | "state") => `${number}-${digest}.${part}.json`
  const daysOf = (week: Week) => derived<DaySummary[]>(home, `${FOLDER}/${nameOf(week, "days")}`)
  const progressOf = (week: Week) => derived<Progress>(home, `${FOLDER}/${nameOf(week, "state")}`)
  const stored = () => {
    try {
      return entriesOf(cachePath(home, FOLDER))
    } catch {
      return []
    }
  }

  return {
    /** Takes up after as many of the weeks as are stored whole. Days are read only from `daysFrom` on. */
    resume(weeks: readonly Week[], daysFrom: number) {
      const names = new Set(stored())
      const finished: DaySummary[][] = []
      for (const week of weeks) {
        if (!names.has(nameOf(week, "days")) || !names.has(nameOf(week, "state"))) break
        const days = (week.number + 1) * DAYS_PER_SNAPSHOT > daysFrom ? daysOf(week).read(week.digest) : []
        if (!days) break
        finished.push(days)
      }
      const last = weeks[finished.length - 1]
      const progress = last && progressOf(last).read(last.digest)
      return progress && { weeks: finished.length, days: finished.flat(), progress }
    },

    save(week: Week, days: DaySummary[], progress: Progress) {
      daysOf(week).write(week.digest, days)
      progressOf(week).write(week.digest, progress)
    },

    keepOnly(weeks: readonly Week[]) {
      const current = new Set(weeks.flatMap((week) => [nameOf(week, "days"), nameOf(week, "state")]))
      for (const name of stored().filter((each) => !current.has(each))) {
        try {
          rmSync(cachePath(home, `${FOLDER}/${name}`))
        } catch {}
      }
    },
  }
}
