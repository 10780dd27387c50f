import { parseSetting, settingsPath } from "@lull/ledger/internal"
import { changeSetting, getSetting, type ListedSetting, listSettings, settingNotes } from "@lull/operations"
import type { Command } from "commander"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { flow, indent, wrap } from "../terminal/layout.ts"
import { columns, show } from "../terminal/output.ts"
import { bold, cyan, dim } from "../terminal/style.ts"
import { printable } from "../terminal/text.ts"

const asText = (value: unknown) =>
  printable(typeof value === "string" && value ? value : JSON.stringify(value))

const settingsScreen = (settings: readonly ListedSetting[]) =>
  settings.flatMap(({ key, value, default: fallback, allowed, description }) => {
    // A list may be broken after any of its items.
    const parts = (text: string) => text.split(/(?<=",)/)
    const changed = asText(value) === asText(fallback) ? [] : parts(`(default ${asText(fallback)})`).map(dim)
    const about = wrap(`${description} Takes ${allowed}.`, columns() - 2).map(dim)
    return [
      ...flow([bold(key), "=", ...parts(asText(value)).map(cyan), ...changed], columns(), " "),
      ...indent(about),
    ]
  })

export function config(program: Command) {
  const group = program.command("config").description("list, read and change settings")
  const verb = (usage: string, description: string) =>
    group
      .command(usage, { isDefault: usage === "list" })
      .description(description)
      .addOption(jsonOption())

  verb("list", "show every setting, with what it does").action(({ json }: Json, command: Command) =>
    run((caller) => show(json, listSettings(caller, trialOf(command).overrides), settingsScreen)),
  )
  verb("get <key>", "print one setting").action((key: string, { json }: Json, command: Command) =>
    run((caller) => show(json, getSetting(caller, key, trialOf(command).overrides), asText)),
  )
  verb("set <key> <value>", "change one setting").action((key: string, text: string, { json }: Json) =>
    run(async (caller) => {
      const assignment = parseSetting(key, text)
      await changeSetting(caller, assignment)
      const notes = await settingNotes(caller, key)
      show(json, { ...assignment, notes }, ({ value }) => [
        `${key} = ${asText(value)}`,
        ...notes.map(printable),
      ])
    }),
  )
  verb("unset <key>", "put one setting back to its default").action((key: string, { json }: Json) =>
    run(async (caller) => {
      await changeSetting(caller, { key, value: undefined })
      show(json, { key }, () => `${printable(key)} is unset.`)
    }),
  )
  verb("path", "print where the settings file is").action(({ json }: Json) =>
    run(({ home }) => show(json, settingsPath(home), printable)),
  )
}
