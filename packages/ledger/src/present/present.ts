import {
  DAY_MS,
  type Exclusions,
  filingDay,
  hashId,
  type LullEvent,
  type Pause,
  type PresentState,
  type PresentView,
  pauseAt,
  presentReducers,
  REDUCERS_VERSION,
  reducerSettingsKey,
  type Settings,
  sumBy,
  utcDate,
} from "@lull/core/internal"
import { readExclusions } from "../append/exclusions.ts"
import { knownMachine } from "../append/home.ts"
import { checkedFile } from "../cache.ts"
import { dayFiles } from "../read/day-files.ts"
import { bytesOf, type Cursor, follow, hasGained } from "./follow.ts"
import { readStart, type Start, saveStart, startFile, startOf } from "./start.ts"

type Kept = Cursor<PresentState>
type Present = {
  readonly state: PresentState
  readonly pause: Pause | undefined
  /** Events that are dated after `now`. */
  readonly ahead: readonly LullEvent[]
}

/** Some twenty events. Reading them again takes less time than writing the cursor. */
const WORTH_SAVING = { bytes: 4_000, events: 20 }

const BUSY_DAY_BYTES = 100_000

/**
 * The start of today, as the store last left it. Where nothing has updated the store since, it is carried on
 * through yesterday, and through no earlier day.
 */
function startOfToday(
  home: string,
  settings: Settings,
  today: number,
  exclusions: Exclusions,
): Start<PresentState> {
  const left = readStart(home)
  const usable =
    left && left.day <= today && left.leftOut === startOf(left.day, exclusions).leftOut ? left : undefined
  if (usable?.day === today) return usable
  const { initial, run } = presentReducers({ settings })
  const yesterday = { key: "", waiting: [], state: initial, ...usable, ...startOf(today - 1, exclusions) }
  const following = { now: today * DAY_MS - 1, exclusions, run, key: "", start: () => yesterday }
  const { state, cursor } = follow(home, following)
  const start = { ...startOf(today, exclusions), key: `carried to ${today}`, state, waiting: [] }
  if (usable || bytesOf(cursor) > 0) saveStart(home, start)
  return start
}

/**
 * The present, from the store's last state, today's files, and the cursor that the last call left in the cache.
 * `beforeLongFold` is called if a busy day has to be folded again.
 */
export function present(home: string, settings: Settings, now: number, beforeLongFold?: () => void): Present {
  const [exclusions, today, all] = [readExclusions(home), filingDay(now), presentReducers({ settings })]
  const file = checkedFile<Kept>(home, "present.json")
  const kept = file.read(String(REDUCERS_VERSION))
  const key = hashId([today, startFile(home).stamp(), reducerSettingsKey(settings)].join())
  function start() {
    const files = beforeLongFold ? dayFiles(home, (date) => date === utcDate(now)) : []
    if (sumBy(files, ({ size }) => size) > BUSY_DAY_BYTES) beforeLongFold?.()
    return startOfToday(home, settings, today, exclusions)
  }
  const { state, cursor, isResumed } = follow(home, { now, exclusions, run: all.run, key, start }, kept)
  if (bytesOf(cursor) > 0 && (!kept || !isResumed || hasGained(WORTH_SAVING, cursor, kept)))
    file.write(String(REDUCERS_VERSION), cursor)
  return {
    state: all.evolve(state, { type: "time.passed", at: now }),
    pause: pauseAt(exclusions.pauses, now, knownMachine(home)),
    ahead: cursor.waiting.filter(({ at }) => at > now),
  }
}

/** What a status line shows of the present. */
export function glance(home: string, settings: Settings, now: number): PresentView & Pick<Present, "pause"> {
  const { state, pause } = present(home, settings, now)
  return { ...presentReducers({ settings }).view(state, now), pause }
}
