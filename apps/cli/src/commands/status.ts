import { setTimeout as sleep } from "node:timers/promises"
import type { Caller } from "@lull/operations"
import { currentStatus, type Status, type Trial } from "@lull/operations"
import { type Command, Option } from "commander"
import { atOption, type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { statusLine } from "../screens/line.ts"
import { statusScreen } from "../screens/status.ts"
import { type Draw, onLiveScreen, untilInterrupted } from "../terminal/live.ts"
import { print, show } from "../terminal/output.ts"

const REFRESH_MS = 1_000

type Flags = Json & { readonly watch?: boolean; readonly line?: boolean }

const watching = (caller: Caller, trial: Trial, { json }: Flags, screen: (status: Status) => string[]) =>
  untilInterrupted((signal) => {
    async function keepDrawing(draw: Draw) {
      for (;;) {
        const status = await currentStatus({ ...caller, signal }, trial)
        draw(json ? [JSON.stringify(status)] : screen(status))
        await sleep(REFRESH_MS, undefined, { signal })
      }
    }
    return json ? keepDrawing(print) : onLiveScreen(keepDrawing)
  })

export const status = (program: Command) =>
  program
    .command("status")
    .description("show who works, who needs you, and for how long")
    .addOption(new Option("--watch", "keep it up to date until Ctrl-C").conflicts("at"))
    .option("--line", "print one line, for a status bar or a prompt")
    .addOption(atOption())
    .addOption(jsonOption())
    .action((flags: Flags, command: Command) => {
      const trial = trialOf(command)
      const screen = flags.line ? (status: Status) => [statusLine(status)] : statusScreen
      return run(async (caller) =>
        flags.watch
          ? await watching(caller, trial, flags, screen)
          : show(flags.json, await currentStatus(caller, trial), screen),
      )
    })
