import { importTranscripts } from "@lull/operations"
import type { Command } from "commander"
import * as Effect from "effect/Effect"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { EXIT, run } from "../run.ts"
import { importedScreen } from "../screens/imported.ts"
import { show } from "../terminal/output.ts"

export const importCommand = (program: Command) =>
  program
    .command("import")
    .description("read what is new in your agents' transcripts")
    .argument("[folder]", "look here, and not in the agents' own folders")
    .addOption(jsonOption())
    .action((folder: string | undefined, { json }: Json, command: Command) =>
      run(
        Effect.map(importTranscripts(folder, trialOf(command).overrides), (imported) => {
          show(json, imported, importedScreen)
          if (imported.problems.length > 0 && imported.files === 0) process.exitCode = EXIT.failed
        }),
      ),
    )
