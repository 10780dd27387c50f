import type { Context } from "../context.ts"
import type { LullEvent } from "../events/event.ts"
import { reducers, type State } from "../reducers.ts"
import { lockEnded, wentOutside } from "./decide.ts"
import { strictView } from "./view.ts"

export const WAYS_OUT = ["snooze", "skip", "walk", "leave-trial"] as const

export type LockAnswer = {
  /** "photo" is for the daemon to say, once the verifier has passed one. */
  readonly way: (typeof WAYS_OUT)[number] | "photo"
  /** The start of the lock that is meant, so that a late answer cannot lift a later one. */
  readonly lockAt: number
  /** Whether a model and the phone page are both ready. */
  readonly canJudge: boolean
}

/** The events for a way out of a lock, or why it is closed. */
export function answerLock(
  before: State,
  { way, lockAt, canJudge }: LockAnswer,
  now: number,
  context: Context,
): { readonly events: readonly LullEvent[] } | { readonly refusal: string } {
  const state = reducers(context).evolve(before, { type: "time.passed", at: now })
  const { lock, canSnooze, skipsLeft } = strictView(state.strict, now, state, context.settings)
  if (lock?.at !== lockAt) return { refusal: "That lock is over." }
  if (way === "photo") return { events: wentOutside(state, lock, way, now) }
  if (way === "walk")
    return canJudge
      ? { refusal: "The model is ready, so take the photo." }
      : { events: [{ type: "walk.started", at: now }] }
  if (lock.isTrial) return { events: [lockEnded(lock, "trial-left", now)] }
  if (way === "leave-trial") return { refusal: "This is no trial." }
  if (way === "snooze" && !canSnooze) return { refusal: "This break has had its snooze." }
  if (way === "skip" && skipsLeft === 0) return { refusal: "Today's skips are spent." }
  return { events: [lockEnded(lock, way, now)] }
}
