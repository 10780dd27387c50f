import {
  DAY_MS,
  type Exclusions,
  filingDay,
  hashId,
  inOrder,
  type LullEvent,
  leftOutWithin,
  MINUTE_MS,
  outsidePauses,
  sumBy,
  utcDate,
  withoutErased,
} from "@lull/core/internal"
import { type DayFile, dayFiles, relisted } from "../read/day-files.ts"
import { readFrom, together } from "../read/lines.ts"
import type { Start } from "./start.ts"

/** Events can be late by this much, as imported steps are, before today has to be folded again. */
const GRACE_MS = 2 * MINUTE_MS

/** How far the ledger's tail has been followed. It is plain data, so a short-lived reader can keep it in a file. */
export type Cursor<Own> = {
  /** Of its start, and of all else that must stay the same for it to hold. */
  readonly key: string
  /** The UTC day of its start. */
  readonly day: number
  readonly leftOut: string
  /** The state after every event up to `at`, and the ids of that day's among those, between spaces. */
  readonly at: number
  readonly state: Own
  readonly ids: string
  /** The events read that come after `at`, in order. */
  readonly waiting: readonly LullEvent[]
  /** By each file's path and inode. */
  readonly bytesRead: Readonly<Record<string, number>>
  readonly skippedLines: number
}

export type Following<Own> = {
  readonly now: number
  readonly exclusions: Exclusions
  readonly run: (state: Own, events: readonly LullEvent[], afterEach: () => void) => Own
  readonly key: string
  /** Which of the files from the start's day on. All, if left out. */
  readonly follows?: (file: DayFile) => boolean
  readonly graceMs?: number
  /** It is asked for only when the cursor does not hold. */
  readonly start: () => Start<Own>
}

export type Followed<Own> = {
  readonly state: Own
  readonly cursor: Cursor<Own>
  readonly skippedLines: number
  readonly isResumed?: true
}

export const idOf = ({ path, inode }: DayFile) => `${path} ${inode}`

/** The files that a cursor of that day follows. */
export function filesFrom(home: string, day: number, follows = (_file: DayFile) => true) {
  const firstDate = utcDate(day * DAY_MS)
  return dayFiles(home, (date) => date >= firstDate).filter(follows)
}

/** Undefined if a file has shrunk or gone, or an event has come too late for the cursor. */
function goOn<Own>(home: string, from: Cursor<Own>, following: Following<Own>): Followed<Own> | undefined {
  const { now, exclusions, run, follows, graceMs = GRACE_MS } = following
  const [startAt, files] = [from.day * DAY_MS, filesFrom(home, from.day, follows)]
  const sizes = new Map(files.map((file) => [idOf(file), file.size]))
  if (Object.entries(from.bytesRead).some(([id, bytes]) => (sizes.get(id) ?? -1) < bytes)) return undefined
  const read = files.map((file) => ({
    id: idOf(file),
    ...readFrom(file, files, from.bytesRead[idOf(file)] ?? 0),
  }))
  if (relisted(files)) return goOn(home, from, following)
  const [added, unended] = [together(read.map(({ whole }) => whole)), together(read.map(({ open }) => open))]
  const [whole, open] = [added.events, unended.events]
  // What is misfiled here from before the start is the store's to find.
  if ([...whole, ...open].some(({ at }) => at >= startAt && at <= from.at)) return undefined

  const isNews = ({ id, at }: LullEvent) =>
    at >= startAt && (id === undefined || filingDay(at) > filingDay(from.at) || !from.ids.includes(` ${id} `))
  const news = (events: readonly LullEvent[]) =>
    outsidePauses(withoutErased(events, exclusions.erasures), exclusions.pauses).filter(isNews)
  const isFirst = from.at < startAt
  const waiting = whole.length > 0 || isFirst ? inOrder(news([...from.waiting, ...whole])) : from.waiting
  const upTo = Math.min(now - graceMs, ...open.map((event) => event.at - 1))
  const settled = waiting.filter((event) => event.at <= upTo)
  const at = settled.at(-1)?.at ?? from.at
  const ofLastDay = settled.filter((event) => event.id !== undefined && filingDay(event.at) === filingDay(at))

  const fold = (state: Own, events: readonly LullEvent[]) => run(state, events, () => {})
  const cursor = {
    ...from,
    at,
    state: fold(from.state, settled),
    ids: ofLastDay.reduce(
      (ids, { id }) => `${ids}${id} `,
      filingDay(at) > filingDay(from.at) ? " " : from.ids,
    ),
    waiting: waiting.slice(settled.length),
    bytesRead: Object.fromEntries(read.map(({ id, offset }) => [id, offset])),
    skippedLines: from.skippedLines + added.skippedLines,
  }
  const rest = open.length > 0 ? inOrder([...cursor.waiting, ...news(open)]) : cursor.waiting
  const due = rest.filter((event) => event.at <= now)
  return { state: fold(cursor.state, due), cursor, skippedLines: cursor.skippedLines + unended.skippedLines }
}

export const bytesOf = ({ bytesRead }: Cursor<unknown>) => sumBy(Object.values(bytesRead), (bytes) => bytes)

/** Whether a cursor has read so many more bytes than an earlier one, or folded so many of its waiting events. */
export const hasGained = (
  { bytes, events }: { readonly bytes: number; readonly events: number },
  cursor: Cursor<unknown>,
  earlier: Cursor<unknown> | undefined,
) =>
  bytesOf(cursor) - (earlier ? bytesOf(earlier) : 0) > bytes ||
  (earlier?.waiting.length ?? 0) - cursor.waiting.length > events

/** The state at `now`: a start, and the files from its day on. It reads only what was appended since `cursor`. */
export function follow<Own>(home: string, following: Following<Own>, cursor?: Cursor<Own>): Followed<Own> {
  const { key, now, exclusions } = following
  const leftOut = hashId(leftOutWithin(exclusions, { from: 0, to: Infinity }))
  const holds = cursor?.key === key && cursor.leftOut === leftOut && cursor.at <= now
  const resumed = holds && goOn(home, cursor, following)
  if (resumed) return { ...resumed, isResumed: true }
  const { day, state, waiting } = following.start()
  const first = {
    key,
    day,
    leftOut,
    at: day * DAY_MS - 1,
    state,
    ids: " ",
    waiting,
    bytesRead: {},
    skippedLines: 0,
  }
  return goOn(home, first, following) ?? { state, cursor: first, skippedLines: 0 }
}
