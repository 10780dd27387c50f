import { type ExportedLine, filingDay, isEvent, isRecord, type LullEvent } from "@lull/core/internal"
import { BUCKET_PATHS, presenceReader, signsOf } from "./activitywatch-in.ts"
import { adoptedLine, adopter, plainMachine } from "./adopt.ts"
import { EVENTS_FORMAT } from "./events-out.ts"
import { type Entry, entriesAt, Unreadable } from "./json-reader.ts"

/** Each machine and day becomes a file. */
const MAX_MACHINES = 100
const MAX_FILES = 50_000
const VERSIONS = new Set<unknown>([EVENTS_FORMAT.version, String(EVENTS_FORMAT.version)])
const PROJECT_NAME = /^[^\p{Cc}]{1,255}$/u

export type Incoming = {
  readonly format: "activitywatch" | "lull"
  /** Fit to store. Each has an id, and one without a machine is this machine's. */
  readonly events: Iterable<LullEvent>
  /** Entries that are no event that this release knows, or that lie beyond a limit. */
  readonly skipped: number
  /** The machine that exported. */
  readonly machine: string | undefined
  /** By id: each project's name, and what it is. */
  readonly projects: ReadonlyMap<string, string>
  readonly kinds: ReadonlyMap<string, string>
  readonly exclusions: readonly ExportedLine[]
}

type Open = () => Iterable<string>

const HEAD = ["format", "version", "machine", "projects", "kinds"]
const PATHS = [...HEAD.map((key) => `$.${key}`), "$.events.*", "$.exclusions.*", ...BUCKET_PATHS]

const isItemOf = (list: string, { path }: Entry) => path[0] === list && typeof path[1] === "number"

function eventReader(): (value: unknown) => LullEvent | undefined {
  const adopt = adopter()
  return (value) => {
    // Other programs write null for a field that they have no value for.
    const event =
      isRecord(value) && !isEvent(value)
        ? Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null))
        : value
    return isEvent(event) ? adopt(event) : undefined
  }
}

/** Tells whether each value is fit to store, and refuses events that would make too many files. */
function eventChecker(): (value: unknown) => boolean {
  const [read, machines, files] = [eventReader(), new Set<unknown>(), new Set<string>()]
  return (value) => {
    const event = read(value)
    if (!event) return false
    if (machines.add(event.machine).size > MAX_MACHINES)
      throw new Unreadable(`it names more than ${MAX_MACHINES} machines.`)
    if (files.add(`${filingDay(event.at)} ${event.machine}`).size > MAX_FILES)
      throw new Unreadable(`it covers more than ${MAX_FILES} days, counted for each machine.`)
    return true
  }
}

function* eventsIn(open: Open): Generator<LullEvent> {
  const read = eventReader()
  for (const entry of entriesAt(PATHS, open())) {
    const event = isItemOf("events", entry) && read(entry.value)
    if (event) yield event
  }
}

const namesIn = (projects: unknown) =>
  new Map(
    Object.entries(isRecord(projects) ? projects : {}).flatMap(([id, name]): [string, string][] =>
      typeof name === "string" && PROJECT_NAME.test(name) ? [[id, name]] : [],
    ),
  )

/**
 * Tells an export by its content, or gives undefined for other JSON. The whole of it is checked here, so
 * that nothing is stored from a file that turns out to be broken.
 */
export function readIncoming(open: Open, now: number): Incoming | undefined {
  const head = new Map<unknown, unknown>()
  const [buckets, isFit] = [presenceReader(now), eventChecker()]
  const lines: (ExportedLine | undefined)[] = []
  let [hasBuckets, skipped] = [false, 0]
  for (const entry of entriesAt(PATHS, open())) {
    const [key] = entry.path
    hasBuckets ||= key === "buckets"
    if (key === "buckets") buckets.take(entry)
    else if (isItemOf("events", entry)) skipped += Number(!isFit(entry.value))
    else if (isItemOf("exclusions", entry)) lines.push(adoptedLine(entry.value))
    else if (HEAD.some((each) => each === key)) head.set(key, entry.value)
  }
  if (hasBuckets) {
    const presence = buckets.end()
    const events = signsOf(presence)
    return {
      format: "activitywatch",
      events,
      skipped: presence.skipped,
      machine: undefined,
      projects: new Map(),
      kinds: new Map(),
      exclusions: [],
    }
  }
  if (head.get("format") !== EVENTS_FORMAT.format) return undefined
  if (!VERSIONS.has(head.get("version")))
    throw new Unreadable("its version is not one that this release reads. Upgrade lull.")
  const machine = head.get("machine")
  const exclusions = lines.filter((line) => line !== undefined)
  if (new Set(exclusions.map((line) => line.machine)).size > MAX_MACHINES)
    throw new Unreadable(`it names more than ${MAX_MACHINES} machines.`)
  return {
    format: "lull",
    events: eventsIn(open),
    skipped: skipped + lines.length - exclusions.length,
    machine: typeof machine === "string" ? plainMachine(machine) : undefined,
    projects: namesIn(head.get("projects")),
    kinds: namesIn(head.get("kinds")),
    exclusions,
  }
}
