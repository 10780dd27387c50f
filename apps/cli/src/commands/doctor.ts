import { doctor } from "@lull/operations"
import type { Command } from "commander"
import { type Json, jsonOption } from "../options.ts"
import { EXIT, run } from "../run.ts"
import { doctorScreen } from "../screens/doctor.ts"
import { show } from "../terminal/output.ts"

export const doctorCommand = (program: Command) =>
  program
    .command("doctor")
    .description("check each link from your agents to lull, and say what mends it")
    .addOption(jsonOption())
    .action(({ json }: Json) =>
      run(async (caller) => {
        const diagnosis = await doctor(caller, ["."])
        show(json, diagnosis, doctorScreen)
        if (diagnosis.checks.some(({ state }) => state === "fail")) process.exitCode = EXIT.failed
      }),
    )
