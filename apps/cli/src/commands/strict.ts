import { findDaemon, wake } from "@lull/client/node"
import { Ledger } from "@lull/ledger"
import { askForTrial, currentStrict, type Services, setStrict } from "@lull/operations"
import { Argument, type Command } from "commander"
import * as Effect from "effect/Effect"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { strictScreen } from "../screens/strict.ts"
import { show } from "../terminal/output.ts"
import { startDaemon } from "./daemon.ts"

const WISHES: Record<string, Effect.Effect<unknown, { readonly message: string }, Services>> = {
  on: Effect.andThen(setStrict(true), startDaemon),
  off: setStrict(false),
  trial: Effect.andThen(askForTrial, startDaemon),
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
      run(
        Effect.gen(function* () {
          const { home } = yield* Ledger
          const change = wish === undefined ? undefined : WISHES[wish]
          if (change) yield* Effect.andThen(change, wake(home))
          const isDaemonRunning = (yield* findDaemon(home)) !== undefined
          show(json, { ...(yield* currentStrict(trialOf(command))), isDaemonRunning }, strictScreen)
        }),
      ),
    )
