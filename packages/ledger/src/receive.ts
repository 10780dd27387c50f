import { join } from "node:path"
import { DAY_MS, filingDay, groupBy, isErased, type LullEvent, utcDate } from "@lull/core/internal"
import { appendLines } from "./append/append.ts"
import { createFile } from "./append/disk.ts"
import { readErasures, readPauses } from "./append/exclusions.ts"
import { machineOf } from "./append/home.ts"
import { dayFiles } from "./read/day-files.ts"
import { readEvents } from "./read/lines.ts"
import { outsidePauses } from "./read/past.ts"
import { pathOf } from "./read/paths.ts"

const BATCH_EVENTS = 20_000
const PROJECT_ID = /^[\w-]{1,64}$/

export type Delivery = {
  /** Each has an id. One without a machine is this machine's. */
  readonly events: Iterable<LullEvent>
  /** The machine that exported them. A new home takes over its time zones, so that the days stay the same. */
  readonly machine: string | undefined
  readonly projects: ReadonlyMap<string, string>
  /** The ids by which a day's stored events, given in order of time, would arrive. */
  readonly idsOf: (stored: readonly LullEvent[]) => Iterable<string | undefined>
}

export type Received = { added: number; known: number; paused: number; erased: number }

function* batchesOf(events: Iterable<LullEvent>): Generator<LullEvent[]> {
  const batch: LullEvent[] = []
  for (const event of events) if (batch.push(event) >= BATCH_EVENTS) yield batch.splice(0)
  yield batch
}

/** Stores events from outside, unless they are there already, fall in a pause or were erased. */
export function receive(home: string, { events, machine: exporter, projects, idsOf }: Delivery): Received {
  const own = machineOf(home)
  const [pauses, erasures] = [readPauses(home), readErasures(home)]
  const isNewHome = !dayFiles(home).some(({ machine }) => machine === own)
  const named = new Set<string>()
  const counts = { added: 0, known: 0, paused: 0, erased: 0 }

  const ownerOf = ({ type, machine = own }: LullEvent) =>
    isNewHome && type === "zone.changed" && machine === exporter ? own : machine

  function store(date: string, owner: string, fresh: readonly LullEvent[]) {
    // Names first: an import that is cut short finds these events known, and would not come back for them.
    for (const { project: id } of fresh) {
      if (id === undefined || named.has(id)) continue
      named.add(id)
      const name = projects.get(id)
      if (name && PROJECT_ID.test(id) && !pathOf(home, id))
        createFile(join(home, "names", owner, id), `${name}\n`)
    }
    // Under a file sync, no two machines may write to one file.
    const name = owner === own ? `events-${date}.jsonl` : `events-${date}.by-${own}.jsonl`
    const lines = fresh.map(({ machine: _, ...event }) => `${JSON.stringify(event)}\n`)
    appendLines(join(home, "ledger", owner, name), lines.join(""))
    counts.added += fresh.length
  }

  for (const batch of batchesOf(events)) {
    const stamped = batch.map((event): LullEvent => ({ ...event, machine: ownerOf(event) }))
    const kept = stamped.filter((event) => !isErased(erasures, event))
    const allowed = outsidePauses(kept, pauses)
    counts.erased += stamped.length - kept.length
    counts.paused += kept.length - allowed.length
    const days = groupBy(allowed, ({ at }) => filingDay(at))
    const dates = new Set([...days.keys()].map((day) => utcDate(day * DAY_MS)))
    const files = groupBy(
      dayFiles(home, (date) => dates.has(date)),
      ({ day }) => day,
    )
    for (const [day, ofDay] of days) {
      const ids = new Set(idsOf(readEvents(files.get(day) ?? []).events.sort((a, b) => a.at - b.at)))
      const fresh = ofDay.filter(({ id }) => ids.size < ids.add(id).size)
      counts.known += ofDay.length - fresh.length
      for (const [owner, owned] of groupBy(fresh, ({ machine = own }) => machine))
        store(utcDate(day * DAY_MS), owner, owned)
    }
  }
  return counts
}
