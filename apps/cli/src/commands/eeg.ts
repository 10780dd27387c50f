import { EEG_CAVEAT } from "@lull/core/internal"
import { frontalChannels, summarise } from "@lull/eeg"
import { type EegFile, importEegFile, readEegFile, whileReadingEeg } from "@lull/operations"
import type { Command } from "commander"
import { type Json, jsonOption, moment, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { eegBandsScreen, eegImportedScreen, plotWidth } from "../screens/eeg-file.ts"
import { printEegJson } from "../screens/eeg-json.ts"
import { print, show } from "../terminal/output.ts"
import { eegLive, names } from "./eeg-live.ts"

type ImportOptions = Json & { readonly start?: number; readonly channels?: string[] }

const FILE = "muse-lsl or Mind Monitor CSV, OpenBCI text, EDF, BDF or XDF"

async function printBands(file: EegFile) {
  const { channels } = file.layout
  const frontal = frontalChannels(channels)
  const summary = await summarise(file.epochs, frontal.length > 0 ? frontal : channels, plotWidth())
  print(eegBandsScreen(file, summary, frontal))
}

const bands = (parent: Command) =>
  parent
    .command("bands")
    .description("print a recording's band powers and quality")
    .argument("<file>", FILE)
    .addOption(jsonOption())
    .action((path: string, { json }: Json, command: Command) =>
      run(async (caller) => {
        const file = await readEegFile(caller, path, trialOf(command).overrides)
        return whileReadingEeg(json ? printEegJson(file) : printBands(file))
      }),
    )

const importFile = (parent: Command) =>
  parent
    .command("import")
    .description("put a recording on the timeline, once")
    .argument("<file>", FILE)
    .option("--start <time>", "when it began, as an ISO time", moment)
    .option("--channels <names>", "the frontal channels, such as Fp1,Fp2 or 0,1", names)
    .addOption(jsonOption())
    .action((path: string, options: ImportOptions, command: Command) =>
      run(async (caller) =>
        show(
          options.json,
          await importEegFile(caller, path, options, trialOf(command).overrides),
          eegImportedScreen,
        ),
      ),
    )

export function eeg(program: Command) {
  const command = program.command("eeg").description("band powers from an EEG headset or recording")
  command.addHelpText("after", `\n${EEG_CAVEAT}`)
  for (const add of [bands, importFile, eegLive]) add(command)
  return command
}
