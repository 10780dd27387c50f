import { select, turnsOf } from "@lull/operations"
import type { Command } from "commander"
import { type Json, overPeriod, queryOf } from "../options.ts"
import { run } from "../run.ts"
import { turnsScreen } from "../screens/turns.ts"
import { showAll } from "../terminal/stream.ts"

export const turns = (program: Command) =>
  overPeriod(program.command("turns"))
    .description("show the interval log: each turn, with its working and blocked time")
    .action(({ json }: Json, command: Command) =>
      run(async (caller) => {
        const selected = await select(caller, queryOf(command))
        return showAll(json, turnsOf(selected), turnsScreen)
      }),
    )
