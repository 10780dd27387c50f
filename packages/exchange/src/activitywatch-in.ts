import {
  DAY_MS,
  HOUR_MS,
  isDate,
  isRecord,
  type LullEvent,
  SECOND_MS,
  type Span,
  totalMs,
  union,
} from "@lull/core/internal"
import { type JsonReader, Unreadable } from "./json-reader.ts"

/** Half of what a sign lasts by default. Signs fall on whole multiples, so exports that overlap agree. */
const SIGN_EVERY_MS = 30 * SECOND_MS
/** Nobody gives input for longer without a pause. */
const MAX_SPAN_MS = DAY_MS
const MAX_SPANS = 1_000_000
/** Twenty years of full days. */
const MAX_HOURS = 50_000

const ISO_TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:\.\d{1,9})?)?) ?(Z|[+-]\d\d:?\d\d)?$/i

/** ActivityWatch keeps UTC, so that is what a time without a zone is. */
function timeOf(value: unknown): number {
  const [, date = "", time, zone = "Z"] = ISO_TIME.exec(typeof value === "string" ? value.trim() : "") ?? []
  return isDate(date) ? Date.parse(`${date}T${time}${zone}`) : Number.NaN
}

export type Presence = { readonly spans: readonly Span[]; readonly lastAt: number; readonly skipped: number }

/** A bucket's type may stand after its events, so each bucket is read as if it held AFK data. */
function readBucket(json: JsonReader, now: number, room: number): Presence | undefined {
  const spans: Span[] = []
  let [isAfk, lastAt, skipped] = [false, 0, 0]
  for (const key of json.members()) {
    if (key !== "events" || json.peek() !== "[") {
      const value = json.value()
      if (key === "type") isAfk = value === "afkstatus"
      continue
    }
    for (const event of json.values()) {
      const { timestamp, duration, data } = isRecord(event) ? event : {}
      const status = isRecord(data) ? data.status : undefined
      const from = status === "afk" || status === "not-afk" ? timeOf(timestamp) : Number.NaN
      const ms = typeof duration === "number" || typeof duration === "string" ? +duration * SECOND_MS : -1
      const isHere = status === "not-afk"
      if (!(from >= 0 && from <= now) || (isHere && !(ms >= 0 && ms <= MAX_SPAN_MS))) {
        skipped++
        continue
      }
      lastAt = Math.max(lastAt, from)
      if (isHere && spans.push({ from, to: Math.min(now, from + Math.max(1, Math.round(ms))) }) > room)
        throw new Unreadable(`it has more than ${MAX_SPANS} spans of presence.`)
    }
  }
  return isAfk ? { spans, lastAt, skipped } : undefined
}

/** Reads the value of "buckets". Only the times of AFK data are kept. */
export function readBuckets(json: JsonReader, now: number): Presence {
  const all: Span[] = []
  let [hasAfk, lastAt, skipped] = [false, 0, 0]
  for (const _ of json.members()) {
    const bucket = readBucket(json, now, MAX_SPANS - all.length)
    if (!bucket) continue
    hasAfk = true
    for (const span of bucket.spans) all.push(span)
    lastAt = Math.max(lastAt, bucket.lastAt)
    skipped += bucket.skipped
  }
  if (!hasAfk)
    throw new Unreadable('it has no bucket of the type "afkstatus". Export that of aw-watcher-afk.')
  const spans = union(all)
  if (totalMs(spans) > MAX_HOURS * HOUR_MS)
    throw new Unreadable(`it has more than ${MAX_HOURS} hours of presence.`)
  return { spans, lastAt, skipped }
}

export function* signsOf({ spans, lastAt }: Presence): Generator<LullEvent> {
  for (const { from, to } of spans) {
    for (let at = from; at < to; at += SIGN_EVERY_MS - (at % SIGN_EVERY_MS))
      yield { type: "user.acted", at, surface: "system", id: `aw-${at}`, via: "import" }
    // The last span may only have been cut off by the export.
    if (lastAt > from && lastAt + SECOND_MS >= to)
      yield { type: "user.left", at: to, reason: "idle", id: `aw-left-${to}`, via: "import" }
  }
}
