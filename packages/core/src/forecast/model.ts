import { NONE } from "../reducer.ts"
import { SECOND_MS } from "../time/units.ts"
import type { OpenTurn } from "../turns/turn.ts"
import { freedomOf, type Outset, STEP_VARIANCES, showsSteps, TIMER_VARIANCES } from "./features.ts"
import { type Prior, priorChance, sigmasOf } from "./prior.ts"
import { type Example, oddsFactor, type Regression, taught, untaught } from "./regression.ts"
import { type Usual, usualSigmas, withWait } from "./usual.ts"

/** All that has been learnt from the waits so far. */
export type Model = {
  readonly waitsSeen: number
  /** For a turn that has shown no step. It learns from all turns, so it reads nothing into their absence. */
  readonly byTimer: Regression
  readonly bySteps: Regression
  readonly modes: readonly Usual[]
  readonly sessions: readonly Usual[]
}

export const UNTAUGHT: Model = {
  waitsSeen: 0,
  byTimer: untaught(TIMER_VARIANCES),
  bySteps: untaught(STEP_VARIANCES),
  modes: NONE,
  sessions: NONE,
}

/** The model learns whether a wait lasts this much longer: the length of a short break. */
const LEARNT_HORIZON_MS = 60 * SECOND_MS

/** The ages at which a wait is sampled. They are fixed: a choice that knew its length would be biased. */
export const SAMPLE_AGES_MS = [0, 15, 30, 60, 90, 135, 195, 285, 420, 630].map((age) => age * SECOND_MS)

/** Samples of one wait overlap, so each is worth less than one observation, and the close ones least. */
const worthAt = (ageMs: number) => (ageMs < 2 * LEARNT_HORIZON_MS ? 0.45 : 0.7)

export const outsetOf = (model: Model, { since, opening }: OpenTurn): Outset => ({
  since,
  freedom: freedomOf(opening.mode),
  usualInMode: usualSigmas(model.modes, opening.agent, opening.mode),
  usualInSession: usualSigmas(model.sessions, opening.agent, opening.session),
})

/** The factor by which the model multiplies the prior's odds that a wait goes on. */
export const correction = (model: Model, features: readonly number[]) =>
  oddsFactor(showsSteps(features) ? model.bySteps : model.byTimer, features)

/** A wait that has ended, with its features at each of `SAMPLE_AGES_MS` that it reached. */
type Lesson = {
  readonly agent: string
  readonly session: string
  readonly mode: string | null
  readonly lengthMs: number
  readonly samples: readonly (readonly number[])[]
}

export function learner(prior: Prior): (model: Model, lesson: Lesson) => Model {
  const priorChances = SAMPLE_AGES_MS.map((ageMs) => priorChance(prior, ageMs, LEARNT_HORIZON_MS))
  return (model, { agent, session, mode, lengthMs, samples }) => {
    const examples = samples.map((features, index): Example => {
      const ageMs = SAMPLE_AGES_MS[index] ?? 0
      const lasted = lengthMs >= ageMs + LEARNT_HORIZON_MS
      return { features, priorChance: priorChances[index] ?? 0, lasted, worth: worthAt(ageMs) }
    })
    const withSteps = examples.filter(({ features }) => showsSteps(features))
    const sigmas = sigmasOf(prior, lengthMs)
    return {
      waitsSeen: model.waitsSeen + 1,
      byTimer: taught(model.byTimer, UNTAUGHT.byTimer, examples),
      bySteps: taught(model.bySteps, UNTAUGHT.bySteps, withSteps),
      modes: withWait(model.modes, agent, mode, sigmas),
      sessions: withWait(model.sessions, agent, session, sigmas),
    }
  }
}
