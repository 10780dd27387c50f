import { listRoutines } from "@lull/operations"
import type { Command } from "commander"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { routineScreen, routinesScreen } from "../screens/routines.ts"
import { show } from "../terminal/output.ts"

export const routines = (program: Command) =>
  program
    .command("routines")
    .description("list the routines for a break, or show the steps of one")
    .argument("[id]", "the routine to show")
    .addOption(jsonOption())
    .action((id: string | undefined, { json }: Json, command: Command) =>
      run((caller) => {
        const listed = listRoutines(caller, { ...trialOf(command), id })
        return id !== undefined && listed[0]
          ? show(json, listed[0], routineScreen)
          : show(json, listed, routinesScreen)
      }),
    )
