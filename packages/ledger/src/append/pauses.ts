import type { Pause, PauseLine } from "@lull/core/internal"
import { appendEvents } from "./append.ts"
import { appendExclusions, uptimeMs } from "./exclusions.ts"
import { machineOf, randomHex } from "./home.ts"
import { latestEventAt, storedDates } from "./stored-times.ts"

/** The uptime at a moment that may have passed. */
const timed = (at: number, now: number) => ({ at, uptimeMs: uptimeMs() - (now - at) })

type Beginning = Pick<PauseLine, "at" | "cause" | "until" | "folder" | "glob" | "machines">

/** Starts a pause, of this machine unless others are named. */
export function beginPause(
  home: string,
  { at, machines = [machineOf(home)], ...rest }: Beginning,
  now: number,
) {
  const line = { type: "recording.paused", ...timed(at, now), ...rest, id: randomHex(4), machines } as const
  if (rest.folder) return appendExclusions(home, [line])
  const seenUpTo = Math.max(...machines.map((machine) => latestEventAt(home, machine)))
  appendExclusions(home, [seenUpTo >= at ? { ...line, seenUpTo } : line])
  // The ends of the turns that run now will not be seen, so the reducers must know where sight was lost.
  if (storedDates(home, machineOf(home)).length > 0) appendEvents(home, [{ type: "recording.paused", at }])
}

/** Ends pauses, on all the machines that they reach. */
export const endPauses = (home: string, pauses: readonly Pause[], at: number, now: number) =>
  appendExclusions(
    home,
    pauses.map(({ id, cause, folder, from }) => ({
      type: "recording.resumed",
      ...timed(folder ? at : Math.max(at, from), now),
      cause,
      folder,
      of: id,
    })),
  )
