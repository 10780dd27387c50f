import { SECOND_MS } from "@lull/core/internal"
import type { Caller } from "@lull/operations"
import {
  currentSettings,
  finishBreak,
  nextBreak,
  pickRoutine,
  startBreak,
  type Trial,
} from "@lull/operations"
import { MAX_SECONDS } from "@lull/routines"
import { type Command, InvalidArgumentError, Option } from "commander"
import { trialOf } from "../options.ts"
import { watchAgents } from "../player/agents.ts"
import { withControls } from "../player/controls.ts"
import { play } from "../player/play.ts"
import { run } from "../run.ts"
import { closingLines } from "../screens/break.ts"
import { print } from "../terminal/output.ts"

type Flags = { readonly seconds?: number; readonly chain?: boolean }

function wholeSeconds(text: string): number {
  const seconds = Number(text)
  if (Number.isInteger(seconds) && seconds >= 1 && seconds <= MAX_SECONDS) return seconds
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MAX_SECONDS}.`)
}

async function takeBreak(caller: Caller, id: string | undefined, flags: Flags, trial: Trial) {
  const { notices } = currentSettings(caller, trial.overrides)
  const next = nextBreak(caller, trial)
  // A routine that is asked for by name keeps its own length.
  const length = flags.seconds ?? (id === undefined ? next.seconds : undefined)
  const isChained = flags.chain ?? (next.isChained && flags.seconds === undefined)
  const script = pickRoutine(caller, { ...trial, id, seconds: length, recent: next.recent, isChained })
  const end = new AbortController()
  const agents = await watchAgents({ ...caller, signal: end.signal }, trial)
  await withControls(async (controls) => {
    startBreak(caller, { seconds: script.seconds, routine: script.id })
    const last = await play(script, { controls, agents, hasBell: notices.sound && notices.callBack })
    const seconds = Math.floor(last.view.playedMs / SECOND_MS)
    const { counts } = finishBreak(caller, { seconds, category: script.category })
    print(closingLines(last, seconds, counts))
  }).finally(() => end.abort())
}

export const breakCommand = (program: Command) =>
  program
    .command("break")
    .description("take a break now: space pauses, right arrow moves on, q leaves")
    .argument("[id]", "one of `lull routines`; without it, one that fits your space")
    .option("--seconds <n>", "the length of the break", wholeSeconds)
    .addOption(
      new Option("--chain", "play one move after another, for as long as the agents work").conflicts(
        "seconds",
      ),
    )
    .action((id: string | undefined, flags: Flags, command: Command) =>
      run((caller) => takeBreak(caller, id, flags, trialOf(command))),
    )
