import { resolve } from "node:path"
import { EXPORTABLE, type Exportable } from "@lull/exchange"
import { exportOf, startOfFile } from "@lull/operations"
import { Argument, type Command, Option } from "commander"
import { type Json, overPeriod, queryOf } from "../options.ts"
import { writeWhole } from "../output-file.ts"
import { run } from "../run.ts"
import { show } from "../terminal/output.ts"
import { printAll } from "../terminal/stream.ts"
import { printable } from "../terminal/text.ts"

type Flags = Json & { readonly csv?: boolean; readonly output?: string }

function formatOf({ json, csv, output = "" }: Flags) {
  if (json || csv) return json ? "json" : "csv"
  return (["json", "csv"] as const).find((ending) => output.toLowerCase().endsWith(`.${ending}`))
}

function* after(start: string, pieces: Iterable<string>) {
  yield start
  yield* pieces
}

export const exportCommand = (program: Command) =>
  overPeriod(program.command("export"))
    .description("write your history for a spreadsheet, another tracker or another lull")
    .addArgument(new Argument("<what>", "a table, or another program's format").choices(EXPORTABLE))
    .addOption(
      new Option("--csv", "print CSV (the default for turns, breaks, days and usage)").conflicts("json"),
    )
    .option("-o, --output <file>", "write it to this file, whole or not at all")
    .action((what: Exportable, flags: Flags, command: Command) => {
      const wanted = formatOf(flags)
      if (wanted === "csv" && (what === "activitywatch" || what === "wakatime"))
        command.error(`error: ${what} is exported only as JSON.`)
      return run(async (caller) => {
        const { format, text } = await exportOf(caller, { ...queryOf(command), what, format: wanted })
        if (flags.output === undefined) return printAll(text)
        const file = resolve(flags.output)
        writeWhole(file, after(startOfFile(format), text), caller.home)
        show(flags.json, { file }, () => `Wrote ${printable(file)}.`)
      })
    })
