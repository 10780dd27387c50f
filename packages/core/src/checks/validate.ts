import { QUESTIONS, type Question } from "../events/vocabulary.ts"
import { groupBy } from "../report/group.ts"
import type { Answer } from "./checks.ts"
import { PREDICTORS, type PredictorName } from "./relations.ts"
import { auc, type Estimate, spearman, zBeyond } from "./statistics.ts"

const ENOUGH = { answers: 20, eachWay: 5 }
/** The chance of any false finding, shared out among all of the relations. */
const FALSE_FINDINGS = 0.05
const LATEST = 10

export type Relation = {
  readonly predictor: PredictorName
  readonly question: Question
  readonly measure: "spearman" | "auc"
  /** The answers at which lull had this figure. */
  readonly n: number
  readonly estimate: Estimate | null
  readonly verdict: "too-few" | "no-spread" | "unclear" | "agrees" | "disagrees" | "related"
}

export type Validation = {
  readonly answers: Readonly<Record<Question, number>>
  readonly enough: typeof ENOUGH
  /** That of each interval. */
  readonly confidence: number
  readonly relations: readonly Relation[]
  /** Newest first. */
  readonly latest: readonly Answer[]
}

/** Each screen and keyboard adds its own delay, so only the machine with the most tests counts. */
const ofOneMachine = (answers: readonly Answer[]) =>
  [...groupBy(answers, ({ machine }) => machine).values()].sort((a, b) => b.length - a.length)[0] ?? []

function relate(
  { name, measure, expects }: (typeof PREDICTORS)[number],
  question: Question,
  answers: readonly Answer[],
  z: number,
): Relation {
  const pairs = answers.flatMap(({ thought, value }) =>
    thought[name] === null ? [] : [{ x: thought[name], value }],
  )
  const valuesAt = (wanted: number) => pairs.filter(({ x }) => x === wanted).map(({ value }) => value)
  const [yes, no] = [valuesAt(1), valuesAt(0)]
  const about = { predictor: name, question, measure, n: pairs.length }
  const isOneSided = measure === "auc" && Math.min(yes.length, no.length) < ENOUGH.eachWay
  if (pairs.length < ENOUGH.answers || isOneSided) return { ...about, estimate: null, verdict: "too-few" }

  const [xs, values] = [pairs.map(({ x }) => x), pairs.map(({ value }) => value)]
  const estimate = measure === "auc" ? auc(yes, no, z) : spearman(xs, values, z)
  if (!estimate) return { ...about, estimate, verdict: "no-spread" }
  const chance = measure === "auc" ? 0.5 : 0
  const found = estimate.low > chance ? 1 : estimate.high < chance ? -1 : 0
  if (found === 0) return { ...about, estimate, verdict: "unclear" }
  const expected = expects[question]
  return {
    ...about,
    estimate,
    verdict: expected === 0 ? "related" : found === expected ? "agrees" : "disagrees",
  }
}

/** How lull's figures agree with your answers. */
export function validate(days: readonly { readonly answers: readonly Answer[] }[]): Validation {
  const all = days.flatMap(({ answers }) => answers)
  const byQuestion = groupBy(all, ({ question }) => question)
  const to = (question: Question) => byQuestion.get(question) ?? []
  const share = FALSE_FINDINGS / (PREDICTORS.length * QUESTIONS.length)
  const z = zBeyond(share / 2)
  return {
    answers: {
      sleepiness: to("sleepiness").length,
      workload: to("workload").length,
      reactions: to("reactions").length,
    },
    enough: ENOUGH,
    confidence: 1 - share,
    relations: PREDICTORS.flatMap((predictor) =>
      QUESTIONS.map((question) =>
        relate(predictor, question, question === "reactions" ? ofOneMachine(to(question)) : to(question), z),
      ),
    ),
    latest: all.slice(-LATEST).reverse(),
  }
}
