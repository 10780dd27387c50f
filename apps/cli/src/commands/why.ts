import { findDaemon } from "@lull/client/node"
import { continuingInWords } from "@lull/core/internal"
import { currentStatus } from "@lull/operations"
import { awaited } from "@lull/system"
import type { Command } from "commander"
import { atOption, type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { pausedText } from "../screens/status.ts"
import { wrap } from "../terminal/layout.ts"
import { columns, show } from "../terminal/output.ts"
import { printable } from "../terminal/text.ts"

const NO_DAEMON = "The daemon is not running, so nothing is offered. `lull daemon start` starts it."
const NO_SURFACE = "No notifications can be shown here, so nothing is offered. See `lull doctor`."

export const why = (program: Command) =>
  program
    .command("why")
    .description("say why a break is on offer, or why not")
    .addOption(atOption())
    .addOption(jsonOption())
    .action(({ json }: Json, command: Command) =>
      run(async (caller) => {
        const trial = trialOf(command)
        const {
          why: found,
          now,
          zone,
          paused,
          stretchMs,
          breaks,
          continues,
        } = await currentStatus(caller, trial)
        const isRunning = trial.at !== undefined || Boolean(await awaited(findDaemon(caller.home)))
        const obstacle = !isRunning
          ? NO_DAEMON
          : trial.at === undefined && !found.hasSurface && !breaks.offer
            ? NO_SURFACE
            : undefined
        const text = paused ? pausedText(paused, zone) : [found.text, obstacle].filter(Boolean).join(" ")
        const continuing = continuingInWords(continues)
        show(json, { at: now, ...found, text, stretchMs, offer: breaks.offer, continuing }, () =>
          [text, ...continuing].flatMap((each) => wrap(printable(each), columns())),
        )
      }),
    )
