// Builds events at minutes after 09:00 UTC on Monday 5 January 2026, and replays them.
import { fold, MINUTE_MS, report, turnLog } from "../src/internal.ts"

export const minutes = (count) => Math.round(count * MINUTE_MS)
export const at = (minute) => Date.parse("2026-01-05T09:00:00Z") + minutes(minute)
/** The minute at which an ISO time falls. */
export const minuteOf = (iso) => (Date.parse(iso) - at(0)) / MINUTE_MS

const event = (type, usual) => (minute, fields) => ({ type, at: at(minute), ...usual, ...fields })
const chat = { agent: "claude", session: "a" }

export const prompt = event("turn.started", chat)
export const block = event("turn.blocked", { ...chat, on: "permission" })
export const answer = event("turn.resumed", chat)
export const stop = event("turn.ended", { ...chat, outcome: "done" })
export const act = event("agent.acted", { ...chat, action: "read" })
export const seen = event("agent.seen", chat)
export const subagentStart = event("subagent.started", { ...chat, subagent: "x" })
export const subagentEnd = event("subagent.ended", { ...chat, subagent: "x" })
export const sessionEnd = event("session.ended", chat)
export const you = event("user.acted", { surface: "system" })
export const typed = event("editor.typed", { file: "f", edits: 1, linesAdded: 0, linesRemoved: 0 })
export const saved = event("editor.saved", { file: "f" })
export const lock = event("user.left", { reason: "locked" })
export const sleep = event("user.left", { reason: "asleep" })
export const breakEnd = event("break.finished", { seconds: 60 })
export const moveTo = (minute, zone, fields) => event("zone.changed", { zone })(minute, fields)

export const turn = (from, to, fields) => [prompt(from, fields), stop(to, fields)]
/** A sign of you in each minute from `from`, which makes desk time until `to`. */
export const atDesk = (from, to, fields) => Array.from({ length: to - from }, (_, n) => you(from + n, fields))

const measured = event("eeg.measured", { channels: 2, good: 2, delta: 20, beta: 10, gamma: 2 })
/** An epoch of EEG with this (theta + alpha) / beta, and one every 2 s until `to`. */
export const epoch = (minute, ratio, fields) =>
  measured(minute, { theta: 5 * ratio, alpha: 5 * ratio, ...fields })
export const epochs = (from, to, ratio, fields) =>
  Array.from({ length: (to - from) * 30 }, (_, n) => epoch(from + n / 30, ratio, fields))

const A_WEEK_LATER = at(7 * 24 * 60)
export const replay = (events, options) => fold(events.flat(), { now: A_WEEK_LATER, ...options })
export const reportOf = (events, options) => report(replay(events, options))
export const turnsOf = (events, options) => turnLog(replay(events, options))

/** A logged turn, in minutes. */
export const logged = (from, to, worked, blocked, outcome) => ({
  startedAt: at(from),
  endedAt: to === null ? null : at(to),
  workedMs: minutes(worked),
  blockedMs: minutes(blocked),
  outcome,
})
