import { findDaemon, wake } from "@lull/client/node"
import type { Caller } from "@lull/operations"
import { askForTrial, currentStrict, setStrict } from "@lull/operations"
import { awaited } from "@lull/system"
import { Argument, type Command } from "commander"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { strictScreen } from "../screens/strict.ts"
import { show } from "../terminal/output.ts"
import { startDaemon } from "./daemon.ts"

const WISHES: Record<string, (caller: Caller) => unknown> = {
  on: (caller) => setStrict(caller, true).then(() => startDaemon(caller)),
  off: (caller) => setStrict(caller, false),
  trial: (caller) => askForTrial(caller).then(() => startDaemon(caller)),
}

export const strict = (program: Command) =>
  program
    .command("strict")
    .description("cover the browser until you have been outside, or show how that stands")
    .addArgument(
      new Argument("[wish]", "turn it on or off, or ask for a trial run").choices(Object.keys(WISHES)),
    )
    .addOption(jsonOption())
    .action((wish: string | undefined, { json }: Json, command: Command) =>
      run(async (caller) => {
        const { home } = caller
        const change = wish === undefined ? undefined : WISHES[wish]
        if (change) {
          await change(caller)
          await awaited(wake(home))
        }
        const isDaemonRunning = (await awaited(findDaemon(home))) !== undefined
        show(json, { ...(await currentStrict(caller, trialOf(command))), isDaemonRunning }, strictScreen)
      }),
    )
