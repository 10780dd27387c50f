import { isZone } from "../time/zone.ts"
import type { EventOf, EventType, LullEvent } from "./event.ts"
import {
  ACTIONS,
  BLOCK_CAUSES,
  HOLDS,
  LEAVE_REASONS,
  MAX_TIME_MS,
  NOTICES,
  OUTCOMES,
  PROMPTERS,
  SURFACES,
} from "./vocabulary.ts"

// The event Schema once more, as plain functions, for the programs that start too often to load Effect.
// The compiler holds the two together field by field, and a test compares their verdicts.

type Check<T> = (value: unknown) => value is T
type Envelope = "type" | "at" | "id" | "via" | "project" | "machine"
type Checks<Event> = { readonly [Key in Exclude<keyof Event, Envelope>]: Check<Event[Key]> }

const text = (value: unknown) => typeof value === "string"
const flag = (value: unknown) => typeof value === "boolean"
const amount = (value: unknown): value is number =>
  typeof value === "number" && value >= 0 && value < Infinity
const zone = (value: unknown): value is string => text(value) && isZone(value)
function oneOf<T>(words: readonly T[]): Check<T> {
  const known = new Set<unknown>(words)
  return (value): value is T => known.has(value)
}
const optional =
  <T>(check: Check<T>): Check<T | undefined> =>
  (value) =>
    value === undefined || check(value)

const maybeText = optional(text)
const inSession = { agent: text, session: text }

const FIELDS: { readonly [Type in EventType]: Checks<EventOf<Type>> } = {
  "agent.acted": {
    ...inSession,
    action: oneOf(ACTIONS),
    subagent: maybeText,
    tookMs: optional(amount),
    file: maybeText,
    linesAdded: optional(amount),
    linesRemoved: optional(amount),
  },
  "agent.seen": inSession,
  "agent.idled": inSession,
  "agent.planned": { ...inSession, tasksLeft: amount },
  "turn.started": {
    ...inSession,
    by: optional(oneOf(PROMPTERS)),
    mode: maybeText,
    folder: maybeText,
    hidesBlocks: optional(flag),
  },
  "turn.blocked": { ...inSession, on: oneOf(BLOCK_CAUSES), subagent: maybeText, estimated: optional(flag) },
  "turn.resumed": { ...inSession, estimated: optional(flag) },
  "turn.ended": { ...inSession, outcome: oneOf(OUTCOMES) },
  "subagent.started": { ...inSession, subagent: text },
  "subagent.ended": { ...inSession, subagent: text },
  "session.started": inSession,
  "session.ended": inSession,
  "user.acted": { surface: oneOf(SURFACES), instance: maybeText, prompted: optional(flag) },
  "user.left": { reason: oneOf(LEAVE_REASONS) },
  "editor.typed": { file: text, edits: amount, linesAdded: amount, linesRemoved: amount },
  "editor.saved": { file: text },
  "zone.changed": { zone },
  "recording.paused": {},
  "command.ended": {},
  "hold.started": { hold: oneOf(HOLDS), until: amount },
  "hold.ended": { hold: oneOf(HOLDS) },
  "surface.attached": { surface: oneOf(SURFACES), instance: text },
  "surface.detached": { instance: maybeText },
  "notice.shown": {
    notice: oneOf(NOTICES),
    instance: text,
    agent: maybeText,
    session: maybeText,
    folder: maybeText,
    cause: maybeText,
  },
  "break.offered": { reason: text, seconds: amount, moment: maybeText, chance: optional(amount) },
  "break.started": { seconds: optional(amount), routine: maybeText },
  "break.finished": { seconds: amount, category: maybeText },
  "break.snoozed": {},
  "break.skipped": {},
}

const CHECKS = new Map<unknown, [string, Check<unknown>][]>(
  Object.entries(FIELDS).map(([type, fields]) => [type, Object.entries(fields)]),
)

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value)

const TYPES = new Map<unknown, string>(Object.keys(FIELDS).map((type) => [type, type]))

/** This release's own copy of the name of a type, if it knows the type. */
export const knownType = (type: unknown) => TYPES.get(type)

/** Whether a value is an event of a known type. Fields that it does not know are let through. */
export function isEvent(value: unknown): value is LullEvent {
  if (!isRecord(value)) return false
  const checks = CHECKS.get(value.type)
  if (!checks || !amount(value.at) || value.at > MAX_TIME_MS) return false
  if (
    !(maybeText(value.id) && maybeText(value.via) && maybeText(value.project) && maybeText(value.machine))
  ) {
    return false
  }
  return checks.every((field) => field[1](value[field[0]]))
}
