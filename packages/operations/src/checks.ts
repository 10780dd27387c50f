import {
  type DaySummary,
  partsOf,
  type Question,
  type ReactionRun,
  scoreReactions,
  validate,
  type Workload,
  workloadScore,
} from "@lull/core/internal"
import { appendNow, appendUnlessPaused } from "./breaks.ts"
import { type Caller, exclusively } from "./caller.ts"
import { changeSetting } from "./config.ts"
import { declareErased, sweepAll } from "./erasing.ts"
import { type Query, select } from "./query.ts"
import { currentSettings } from "./settings.ts"

const NO_RESPONSES = "Too few responses were valid, so nothing was noted. Wait for the counter, then press."

export function rateSleepiness(caller: Caller, rating: number) {
  appendNow(caller, (at) => ({ type: "sleepiness.rated", at, rating }))
  return { question: "sleepiness", value: rating } as const
}

export function rateWorkload(caller: Caller, workload: Workload) {
  appendNow(caller, (at) => ({ type: "workload.rated", at, ...workload }))
  return { question: "workload", value: workloadScore(workload) } as const
}

export function noteReactions(caller: Caller, run: ReactionRun) {
  const reactions = scoreReactions(run)
  if (!reactions) throw new Error(NO_RESPONSES)
  appendNow(caller, (at) => ({ type: "reactions.tested", at, ...reactions }))
  return reactions
}

/** To stop turns the question's setting off, even while recording is paused. */
export async function deferQuestion(caller: Caller, question: Question, by: "snooze" | "not-today" | "stop") {
  if (by === "stop") {
    await changeSetting(caller, { key: `checks.${question}`, value: false })
    appendUnlessPaused(caller, (at) => ({ type: "question.deferred", at, question, by: "not-today" }))
  } else appendNow(caller, (at) => ({ type: "question.deferred", at, question, by }))
  return { question, by }
}

/** One minute of EEG tells that there was a headset. */
const checkedParts = ({ answers, eegOffers, eeg }: DaySummary) => ({
  answers,
  eegOffers,
  eeg: eeg.slice(0, 1),
})

/** Without a period it is over all of your answers, since they come slowly. */
export async function validation(caller: Caller, query: Query = {}) {
  const { history, selection } = await select(caller, { ...query, period: query.period ?? "all" })
  return validate(partsOf(history, selection, checkedParts).days)
}

/** More than anyone scrolls through. */
const MAX_LISTED = 300

/** The validation, with the latest answers, newest first. */
export async function browseChecks(caller: Caller) {
  const { history, selection } = await select(caller, { period: "all" })
  const { days } = partsOf(history, selection, checkedParts)
  const past = days.flatMap(({ answers, date, zone }) => answers.map((answer) => ({ ...answer, date, zone })))
  return { ...validate(days), past: past.slice(-MAX_LISTED).reverse() }
}

/** Erases one answer, from the disk too. */
export async function removeAnswer(
  caller: Caller,
  {
    at: from,
    machine,
  }: {
    readonly at: number
    readonly machine: string | null
  },
) {
  const [settings, at] = [currentSettings(caller), caller.now()]
  const erasure = {
    at,
    cause: "answer",
    from,
    to: from + 1,
    only: "answers",
    ofMachine: machine ?? undefined,
  }
  await exclusively(caller, () => {
    declareErased(caller, [erasure], settings)
    return sweepAll(caller, { now: at })
  })
  return browseChecks(caller)
}
