import { REACTION_TEST, type ReactionRun } from "@lull/core/internal"

const { lengthMs, shortestWaitMs, longestWaitMs, timeoutMs, tooSoonMs } = REACTION_TEST

/** A reaction test under way. Its times are on the monotonic clock. */
export type Running = ReactionRun & {
  readonly endsAt: number
  readonly dueAt: number
  /** When the counter was first drawn, if it is showing. */
  readonly shownAt: number | null
  readonly feedback: { readonly text: string; readonly until: number } | null
}

const waiting = (now: number, text: string) => ({
  dueAt: now + shortestWaitMs + Math.random() * (longestWaitMs - shortestWaitMs),
  shownAt: null,
  feedback: { text, until: now + shortestWaitMs },
})

export const begin = (now: number): Running => ({
  timesMs: [],
  falseStarts: 0,
  endsAt: now + lengthMs,
  ...waiting(now, "Ready"),
})

export function respond(run: Running, now: number): Running {
  if (run.shownAt === null) return { ...run, falseStarts: run.falseStarts + 1, ...waiting(now, "Too soon") }
  const ms = Math.min(Math.round(now - run.shownAt), timeoutMs)
  return { ...run, timesMs: [...run.timesMs, ms], ...waiting(now, ms < tooSoonMs ? "Too soon" : `${ms} ms`) }
}

/** A counter that is showing at the end is still answered. */
export const isOver = (run: Running, now: number) => run.shownAt === null && now >= run.endsAt

/** The run at the frame that is about to be drawn. */
export function atFrame(run: Running, now: number): Running {
  if (run.shownAt !== null) return now - run.shownAt >= timeoutMs ? respond(run, now) : run
  return now >= run.dueAt && now < run.endsAt ? { ...run, shownAt: now } : run
}

export const faceOf = ({ shownAt, feedback }: Running, now: number) =>
  shownAt !== null ? String(Math.round(now - shownAt)) : feedback && now < feedback.until ? feedback.text : ""
