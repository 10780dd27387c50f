import {
  ERASURE_TYPE,
  type ExportedLine,
  hashId,
  isChatsLine,
  isEvent,
  isExclusionLine,
  isRecord,
  type LullEvent,
  MAX_EVENT_BYTES,
  withKnownFields,
} from "@lull/core/internal"

/** An id or a word: no room for a sentence, a path or a URL. */
const TOKEN = /^[\p{L}\p{M}\p{N}_.:@+#-]{0,128}$/u
/** Fields whose values may be a few words. */
const LABELS = new Set(["agent", "category", "moment", "fault", "gate"])
const LABEL = /^[\p{L}\p{M}\p{N}_. -]{0,40}$/u
/** A machine's id names a folder. */
const MACHINE = /^[\p{L}\p{M}\p{N}_](?:[\p{L}\p{M}\p{N}_. -]{0,62}[\p{L}\p{M}\p{N}_])?$/u

export const plainMachine = (machine: string) => (MACHINE.test(machine) ? machine : hashId(machine))

/** Text that could be content becomes a hash, which keeps apart what was apart. */
function plain(key: string, text: string): string {
  if (key === "machine") return plainMachine(text)
  return key === "zone" || TOKEN.test(text) || (LABELS.has(key) && LABEL.test(text)) ? text : hashId(text)
}

/** UTF-8 needs at most three bytes for a character, which spares most lines the count. */
const isSmall = (line: string) =>
  line.length * 3 < MAX_EVENT_BYTES || new TextEncoder().encode(line).length < MAX_EVENT_BYTES

/**
 * Makes events from outside fit to store, given in order of time: known fields, plain values, and an id.
 * One that had none gets it from its fields and from how many of its like came before, as in a ledger's copies.
 */
export function adopter(): (event: LullEvent) => LullEvent | undefined {
  const alike = new Map<string, number>()
  let alikeAt = -1
  return (event) => {
    const fields = withKnownFields(event)
    if (fields.id === undefined) {
      if (event.at !== alikeAt) alike.clear()
      alikeAt = event.at
      const text = JSON.stringify(fields)
      alike.set(text, (alike.get(text) ?? 0) + 1)
      fields.id = hashId(`${alike.get(text)} ${text}`)
    }
    for (const [key, value] of Object.entries(fields))
      if (typeof value === "string") fields[key] = plain(key, value)
    const fits = isSmall(JSON.stringify(fields))
    return fits && isEvent(fields) ? fields : undefined
  }
}

const LINE_FIELDS = new Set(
  "type at cause id of until seenUpTo folder from to only agent project projects sessions stamped".split(" "),
)

const isPlain = (value: unknown): boolean =>
  Array.isArray(value)
    ? value.every(isPlain)
    : typeof value !== "string" || TOKEN.test(value) || LABEL.test(value)

/** A pause, an erasure, time that one gave back, or a list of chats from outside. It holds for the one machine that it is filed under. */
export function adoptedLine(value: unknown): ExportedLine | undefined {
  if (!isRecord(value) || typeof value.machine !== "string") return undefined
  const line = Object.fromEntries(Object.entries(value).filter(([field]) => LINE_FIELDS.has(field)))
  if (!Object.values(line).every(isPlain)) return undefined
  const machine = plainMachine(value.machine)
  if (isChatsLine(line)) return { ...line, machine }
  if (!isExclusionLine(line)) return undefined
  if (line.type === ERASURE_TYPE) return { ...line, ofMachine: machine, machine }
  if (line.type === "erasure.lifted") return { ...line, machine }
  const isEnded = line.type === "recording.paused" && line.until !== undefined && line.id !== undefined
  return isEnded ? { ...line, machines: [machine], machine } : undefined
}
