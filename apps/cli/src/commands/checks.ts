import {
  answerInWords,
  type CheckAnswer,
  SLEEPINESS_LABELS,
  SLEEPINESS_QUESTION,
  WORKLOAD_SCALES,
  WORKLOAD_STEP,
} from "@lull/core/internal"
import { rateSleepiness, rateWorkload, validation } from "@lull/operations"
import type { Command } from "commander"
import { type Json, jsonOption, overDates, queryOf } from "../options.ts"
import { run } from "../run.ts"
import { validateScreen } from "../screens/validate.ts"
import { questioner } from "../terminal/ask.ts"
import { show } from "../terminal/output.ts"

type Scale = {
  readonly allowed: string
  readonly accepts: (value: number) => boolean
  readonly prompts: string[]
}

const SLEEPINESS: Scale = {
  allowed: "a whole number from 1 to 9",
  accepts: (value) => value >= 1 && value <= SLEEPINESS_LABELS.length,
  prompts: [
    [
      SLEEPINESS_QUESTION,
      ...SLEEPINESS_LABELS.map((label, index) => `  ${index + 1}  ${label}`),
      "(1-9)",
    ].join("\n"),
  ],
}

const WORKLOAD: Scale = {
  allowed: `a number from 0 to 100, in steps of ${WORKLOAD_STEP}`,
  accepts: (value) => value <= 100 && value % WORKLOAD_STEP === 0,
  prompts: WORKLOAD_SCALES.map(
    ({ label, question, low, high }) =>
      `${label}. ${question} (0 ${low.toLowerCase()}, 100 ${high.toLowerCase()})`,
  ),
}

/** The ratings that were given as arguments, or else asked for one by one. */
async function ratingsOn({ allowed, accepts, prompts }: Scale, command: Command): Promise<number[]> {
  const isValid = (text: string) => /^\d+$/.test(text) && accepts(Number(text))
  const given = [...command.args]
  if (given.length === 0) {
    const { answerTo, close } = questioner()
    for (const prompt of prompts) {
      let answer = await answerTo(prompt)
      while (answer !== undefined && !isValid(answer)) answer = await answerTo(`Please give ${allowed}.`)
      if (answer === undefined) break
      given.push(answer)
    }
    close()
  }
  const wrong = given.find((text) => !isValid(text))
  if (wrong !== undefined) command.error(`error: "${wrong}" is not ${allowed}.`)
  if (given.length !== prompts.length)
    command.error(`error: got ${given.length} of ${prompts.length} ratings, so nothing was noted.`)
  return given.map(Number)
}

const noted = (json: Json["json"], answer: Pick<CheckAnswer, "question" | "value">) =>
  show(json, answer, () => `Noted: ${answer.question} ${answerInWords(answer)}.`)

export function checks(program: Command) {
  overDates(program.command("validate"))
    .description("show how focus and fatigue agree with your answers to the checks")
    .action(({ json }: Json, command: Command) =>
      run(async (caller) => show(json, await validation(caller, queryOf(command)), validateScreen)),
    )

  const rate = program
    .command("rate")
    .description("answer a check: how sleepy you are, or how heavy the work was")
  rate
    .command("sleepiness")
    .description("answer the sleepiness scale (KSS)")
    .argument("[rating]", "1, fully sharp, to 9, fighting sleep; left out, it is asked for")
    .addOption(jsonOption())
    .action(async (_: unknown, { json }: Json, command: Command) => {
      const [rating = 0] = await ratingsOn(SLEEPINESS, command)
      return run((caller) => noted(json, rateSleepiness(caller, rating)))
    })
  rate
    .command("workload")
    .description("answer the raw NASA-TLX")
    .argument(
      "[ratings...]",
      "six, 0 to 100: mental, physical, time pressure, performance (0 is perfect), effort, frustration; left out, they are asked for",
    )
    .addOption(jsonOption())
    .action(async (_: unknown, { json }: Json, command: Command) => {
      const [mental = 0, physical = 0, temporal = 0, performance = 0, effort = 0, frustration = 0] =
        await ratingsOn(WORKLOAD, command)
      const workload = { mental, physical, temporal, performance, effort, frustration }
      return run((caller) => noted(json, rateWorkload(caller, workload)))
    })
}
