import type { SessionEvent } from "../events/event.ts"
import { NONE } from "../reducer.ts"
import { isSameSession, type OpenTurn } from "../turns/turn.ts"
import type { Turns } from "../turns/turns.ts"
import { featuresAt, NO_SIGNS, type Outset, type Signs, signsAfter } from "./features.ts"
import { type Model, outsetOf, SAMPLE_AGES_MS } from "./model.ts"

/** What the forecast keeps of an open turn. */
export type Watch = {
  readonly agent: string
  readonly session: string
  readonly mode: string | null
  readonly startedAt: number
  readonly signs: Signs
  /** Null while the turn is blocked, and in a wait whose true beginning was not seen. */
  readonly outset: Outset | null
  /** The features at each of `SAMPLE_AGES_MS` that the wait has passed. */
  readonly samples: readonly (readonly number[])[]
}

export const isWatchOf = (watch: Watch, { opening }: OpenTurn) =>
  watch.startedAt === opening.startedAt && isSameSession(watch, opening)

export const isInSameWait = (watch: Watch, turn: OpenTurn) =>
  watch.outset?.since === turn.since && turn.block === null

/** The samples that are due before `at`. Nothing has happened since the last event, so its signs hold. */
export function samplesBefore(at: number, outset: Outset, signs: Signs, taken: Watch["samples"]) {
  let samples = taken
  for (;;) {
    const dueAt = outset.since + (SAMPLE_AGES_MS[samples.length] ?? Infinity)
    if (dueAt >= at) return samples
    samples = [...samples, featuresAt(outset, signs, dueAt)]
  }
}

/** Whether the turn works on from a prompt or an answer, and not from a lapse or a sleep. */
const hasWholeWait = ({ block, since, opening, blocks, work }: OpenTurn) =>
  block === null && (since === opening.startedAt || since === blocks.at(-1)?.to || since === work.at(-1)?.to)

/** The watch of a turn after one of its events. */
export function watchAfter(
  before: Watch | undefined,
  turn: OpenTurn,
  event: SessionEvent,
  model: Model,
): Watch {
  const own = before && isWatchOf(before, turn) ? before : undefined
  const goesOn = own !== undefined && isInSameWait(own, turn)
  const begins = !goesOn && (own ? own.outset === null : turn.since === event.at) && hasWholeWait(turn)
  const outset = goesOn ? own.outset : begins ? outsetOf(model, turn) : null
  const earlier = own?.signs ?? NO_SIGNS
  const samples = outset ? samplesBefore(event.at, outset, earlier, goesOn ? own.samples : NONE) : NONE
  const signs = signsAfter(earlier, event, turn.subagents.length > 0)
  if (own?.signs === signs && own.outset === outset && own.samples.length === samples.length) return own
  const { agent, session, mode, startedAt } = turn.opening
  return { agent, session, mode, startedAt, signs, outset, samples }
}

/** Whether the event at `at` stopped or blocked the wait. One that lapsed or was cut off has no known length. */
export function hasJustEnded(watch: Watch, { open, settled }: Turns, at: number): boolean {
  const turn =
    settled.find((each) => isSameSession(each, watch) && each.outcome !== "unknown") ??
    open.find((each) => isWatchOf(watch, each))
  const last = turn?.work.at(-1)
  return last?.to === at && last.from === watch.outset?.since
}
