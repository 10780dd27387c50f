import type { Machine } from "@lull/ledger/internal"
import { listMachines, nameThisMachine } from "@lull/operations"
import { type Command, InvalidArgumentError } from "commander"
import { type Json, jsonOption } from "../options.ts"
import { run } from "../run.ts"
import { show } from "../terminal/output.ts"
import { printable } from "../terminal/text.ts"

function machineName(text: string): string {
  if (!/^[\p{L}\p{N}][\p{L}\p{N} ._-]{0,39}$/u.test(text.trim()) || text.trim().toLowerCase() === "this") {
    throw new InvalidArgumentError(
      'Use up to 40 letters, digits, spaces, ".", "_" and "-", other than "this".',
    )
  }
  return text.trim()
}

function lineOf({ id, name, isThis, since, until }: Machine): string {
  const days = since === null ? "no events" : `${since} to ${until}`
  return printable([id, days, name, isThis && "(this)"].filter(Boolean).join("  "))
}

const screen = (all: readonly Machine[]) =>
  all.length === 0 ? ["No machine has recorded anything yet."] : all.map(lineOf)

export const machines = (program: Command) =>
  program
    .command("machines")
    .description("list the machines that share this ledger")
    .option("--name <name>", "give this machine a name, for --machine", machineName)
    .addOption(jsonOption())
    .action(({ json, name }: Json & { readonly name?: string }) =>
      run((caller) => {
        if (name !== undefined) nameThisMachine(caller, name)
        show(json, listMachines(caller), screen)
      }),
    )
