import type { Question } from "../events/vocabulary.ts"

export type PredictorName = "focus" | "fatigue" | "eeg"

export type Predictor = {
  readonly name: PredictorName
  /** A score is judged by rank correlation, and a yes or no by AUC. */
  readonly measure: "spearman" | "auc"
  /** Which way each answer should move as it rises, if it is right. 0 is no claim, and one left out is not tested. */
  readonly expects: Partial<Record<Question, -1 | 0 | 1>>
}

/** The figures that are put to the test. A new one is a line here, and its reading in `thoughtAt`. */
export const PREDICTORS: readonly Predictor[] = [
  { name: "focus", measure: "spearman", expects: { sleepiness: -1, workload: 0, reactions: 1 } },
  { name: "fatigue", measure: "auc", expects: { sleepiness: 1, workload: 1, reactions: -1 } },
  { name: "eeg", measure: "spearman", expects: { sleepiness: 1, reactions: -1 } },
]
