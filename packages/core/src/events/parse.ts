import { isEvent, isKnownType, isRecord } from "./check.ts"
import type { LullEvent } from "./event.ts"

export type ParsedLedger = {
  readonly events: LullEvent[]
  /** Lines that were neither an event, nor blank, nor of a type from a later release. */
  readonly skippedLines: number
}

/** `JSON.parse`, with `undefined` for a text that is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text)
  } catch {
    return undefined
  }
}

/** Reads one line of a ledger. With `machine`, the event is stamped with it. */
export function parseLine(line: string, machine?: string): LullEvent | "ignored" | "unusable" {
  // Trimming also takes off a byte order mark and a carriage return.
  const trimmed = line.trim()
  if (trimmed === "") return "ignored"
  const value = parseJson(trimmed)
  if (!isRecord(value)) return "unusable"
  if (machine !== undefined) value.machine = machine
  if (isEvent(value)) return value
  if (typeof value.type === "string" && !isKnownType(value.type)) return "ignored"
  // Other programs write null for a field that they have no value for.
  const withoutNulls = Object.fromEntries(Object.entries(value).filter(([, field]) => field !== null))
  return isEvent(withoutNulls) ? withoutNulls : "unusable"
}

/** Reads the text of a ledger file, in the order written. A bad line never costs the ones after it. */
export function parseLedger(text: string, machine?: string): ParsedLedger {
  const events: LullEvent[] = []
  let skippedLines = 0
  for (const line of text.split("\n")) {
    const event = parseLine(line, machine)
    if (event === "unusable") skippedLines++
    else if (event !== "ignored") events.push(event)
  }
  return { events, skippedLines }
}
