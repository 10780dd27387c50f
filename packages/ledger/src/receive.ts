import {
  DAY_MS,
  type ExportedLine,
  filingDay,
  gatesOf,
  groupBy,
  isSessionEvent,
  type LullEvent,
  lateReplacements,
  sessionMark,
  utcDate,
  type Withheld,
  withheldIn,
} from "@lull/core/internal"
import { createFile } from "./append/disk.ts"
import type { Excluded } from "./append/excluded-folders.ts"
import { appendExclusions, readExclusions } from "./append/exclusions.ts"
import { machineOf } from "./append/home.ts"
import { isNoteId, KIND_ENDING, kindText, noteFile, parseKind, pathOf } from "./append/notes.ts"
import { appendToOwners } from "./append/owners.ts"
import { signOf } from "./append/recording.ts"
import { arrivalIn, withhold } from "./exclusions/chats.ts"
import { scopeOldLines } from "./exclusions/first-format.ts"
import { dayFiles } from "./read/day-files.ts"
import { readEvents } from "./read/lines.ts"
import { lenientSettings } from "./settings/lenient.ts"

const BATCH_EVENTS = 20_000

export type Delivery = {
  /** Each has an id. One without a machine is this machine's. */
  readonly events: Iterable<LullEvent>
  /** The machine that exported them. A new home takes over its time zones, so that the days stay the same. */
  readonly machine: string | undefined
  /** By id: a project's name, and the text of its `FolderKind`. */
  readonly projects: ReadonlyMap<string, string>
  readonly kinds: ReadonlyMap<string, string>
  readonly exclusions: readonly ExportedLine[]
  /** The projects that this machine excludes, by id. */
  readonly excluded: ReadonlyMap<string, Excluded>
  /** The ids by which a day's stored events, given in order of time, would arrive. */
  readonly idsOf: (stored: readonly LullEvent[]) => Iterable<string | undefined>
}

export type Received = { added: number; known: number; paused: number; erased: number; excluded: number }

function* batchesOf(events: Iterable<LullEvent>): Generator<LullEvent[]> {
  const batch: LullEvent[] = []
  for (const event of events) if (batch.push(event) >= BATCH_EVENTS) yield batch.splice(0)
  yield batch
}

const sameness = (line: object) =>
  JSON.stringify(
    Object.entries(line)
      .filter(([, value]) => value !== undefined)
      .sort(),
  )

/** A file may tell what other machines left out, and never pause or erase what this one has recorded. */
function takeExclusions(home: string, lines: Delivery["exclusions"], isNewHome: boolean) {
  const own = machineOf(home)
  const known = new Set(readExclusions(home).lines.map(sameness))
  const fresh = lines.filter((line) => (isNewHome || line.machine !== own) && !known.has(sameness(line)))
  for (const [machine, ofMachine] of groupBy(fresh, (line) => line.machine)) {
    const spans = ofMachine.flatMap(({ machine: _, ...line }) =>
      line.type === "chats.withheld" ? [] : [line],
    )
    appendExclusions(home, spans, machine)
  }
  withhold(home, withheldIn(fresh.filter((line) => line.type === "chats.withheld")))
}

function unknownAmong(home: string, events: readonly LullEvent[], idsOf: Delivery["idsOf"]): LullEvent[] {
  const days = groupBy(events, ({ at }) => filingDay(at))
  const dates = new Set([...days.keys()].map((day) => utcDate(day * DAY_MS)))
  const files = groupBy(
    dayFiles(home, (date) => dates.has(date)),
    ({ day }) => day,
  )
  return [...days].flatMap(([day, ofDay]) => {
    const ids = new Set(idsOf(readEvents(files.get(day) ?? []).events.sort((a, b) => a.at - b.at)))
    return ofDay.filter(({ id }) => ids.size < ids.add(id).size)
  })
}

/** Stores events from outside, unless they are there already, fall in a pause, were erased or are excluded. */
export function receive(home: string, delivery: Delivery, now: number): Received {
  const { events, machine: exporter, projects, kinds, excluded, idsOf } = delivery
  const own = machineOf(home)
  const isNewHome = !dayFiles(home).some(({ machine }) => machine === own)
  scopeOldLines(home)
  takeExclusions(home, delivery.exclusions, isNewHome)
  const exclusions = readExclusions(home)
  const gate = gatesOf({ ...arrivalIn(home, exclusions, now), wereStored: exporter !== undefined }, own)
  const replacementsFor = lateReplacements(exclusions.erasures, lenientSettings(home))
  const named = new Set<string>()
  const excludedChats = new Map<string, Excluded>()
  const counts = { added: 0, known: 0, paused: 0, erased: 0, excluded: 0 }

  const ownerOf = ({ type, machine = own }: LullEvent) =>
    isNewHome && type === "zone.changed" && machine === exporter ? own : machine

  /** A chat's events that name no project go with those that do. */
  function isExcluded(event: LullEvent): boolean {
    if (excluded.size === 0) return false
    const chat = isSessionEvent(event) ? sessionMark(event) : ""
    const exclusion = event.project === undefined ? excludedChats.get(chat) : excluded.get(event.project)
    if (chat && exclusion) excludedChats.set(chat, exclusion)
    return event.at < (exclusion?.until ?? 0)
  }

  function noteNames(fresh: readonly LullEvent[]) {
    for (const { project: id, machine: owner = own } of fresh) {
      if (id === undefined || named.has(id)) continue
      named.add(id)
      const [name, kind] = [projects.get(id), kinds.get(id)]
      if (!name || !isNoteId(id) || pathOf(home, id)) continue
      if (kind) createFile(noteFile(home, owner, id) + KIND_ENDING, kindText(parseKind(kind)))
      createFile(noteFile(home, owner, id), `${name}\n`)
    }
  }

  for (const batch of batchesOf(events)) {
    const stamped = batch.map((event): LullEvent => ({ ...event, machine: ownerOf(event) }))
    const judged = groupBy(stamped, (event) =>
      isExcluded(event) ? (gate(event) ?? "excluded") : gate(event),
    )
    const those = (why: ReturnType<typeof gate>) => judged.get(why) ?? []
    for (const why of ["erased", "paused", "excluded"] as const) counts[why] += those(why).length
    const fresh = unknownAmong(home, those(undefined), idsOf)
    const signs = those("excluded").flatMap((event) => signOf(event, "terminal"))
    // The events last: an import that is cut short finds them known, and would not come back for the rest.
    noteNames(fresh)
    appendToOwners(home, replacementsFor([...those(undefined), ...those("erased")], fresh))
    appendToOwners(home, [...unknownAmong(home, signs, idsOf), ...fresh])
    counts.added += fresh.length
    counts.known += those(undefined).length - fresh.length
  }
  const chats = [...excludedChats].map(
    ([session, { folder }]): Withheld => ({ machine: own, session, folder }),
  )
  withhold(home, chats)
  return counts
}
