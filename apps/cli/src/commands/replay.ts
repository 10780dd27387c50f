import { replayHistory } from "@lull/operations"
import type { Command } from "commander"
import { type Json, overDates, queryOf } from "../options.ts"
import { run } from "../run.ts"
import { replayScreen } from "../screens/replay.ts"
import { show } from "../terminal/output.ts"

export const replay = (program: Command) =>
  overDates(program.command("replay"))
    .description("decide your past days again, under any --set, beside a plain timer")
    .action(({ json }: Json, command: Command) =>
      run(async (caller) => show(json, await replayHistory(caller, queryOf(command)), replayScreen)),
    )
