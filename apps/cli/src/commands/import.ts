import { importExport, importTranscripts } from "@lull/operations"
import type { Command } from "commander"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { EXIT, run } from "../run.ts"
import { exportImportedScreen, importedScreen } from "../screens/imported.ts"
import { show } from "../terminal/output.ts"

export const importCommand = (program: Command) =>
  program
    .command("import")
    .description("read what is new in your agents' transcripts, or an export of ActivityWatch or lull")
    .argument("[path]", "read this folder or file, and not the agents' own folders")
    .addOption(jsonOption())
    .action((path: string | undefined, { json }: Json, command: Command) =>
      run(async (caller) => {
        const { overrides } = trialOf(command)
        const fromExport = path === undefined ? undefined : await importExport(caller, path, overrides)
        if (fromExport) return show(json, fromExport, exportImportedScreen)
        const imported = await importTranscripts(caller, path, overrides)
        show(json, imported, importedScreen)
        if (imported.problems.length > 0 && imported.files === 0) process.exitCode = EXIT.failed
      }),
    )
