import { homedir } from "node:os"
import { dateCalled, isDate, messageOf, PERIODS } from "@lull/core/internal"
import { type Assignment, parseSetting } from "@lull/ledger/internal"
import type { Query, Trial } from "@lull/operations"
import { type Command, InvalidArgumentError, Option } from "commander"

export type Json = { readonly json?: boolean }

/** A shell leaves the `~` of `--project=~/shop` as it is. */
export const projectOption = () =>
  new Option("--project <name>", "only this project, by name or folder").argParser((value) =>
    value.replace(/^~(?=$|[\\/])/, homedir),
  )

export const jsonOption = () => new Option("--json", "print JSON")

function assignment(text: string, earlier: readonly Assignment[] = []): Assignment[] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(text) ?? []
  if (key === undefined || value === undefined) throw new InvalidArgumentError("Write it as key=value.")
  try {
    return [...earlier, parseSetting(key.trim(), value)]
  } catch (error) {
    throw new InvalidArgumentError(messageOf(error))
  }
}

export const setOption = () =>
  new Option("--set <key=value>", "try a setting for this run only (repeatable)").argParser(assignment)

export function date(text: string): string {
  if (!isDate(text)) throw new InvalidArgumentError("Give a real date as YYYY-MM-DD.")
  return text
}

/** It stays a word, since only the ledger knows which day today is. */
function day(text: string): string {
  if (!dateCalled(text, "2000-01-01"))
    throw new InvalidArgumentError(
      'Give a real date as YYYY-MM-DD, "today", "yesterday" or a day of the week.',
    )
  return text
}

export function moment(text: string): number {
  // Without a zone, a date and a time are local, but a date alone would be UTC.
  const at = Date.parse(isDate(text) ? `${text}T00:00` : text)
  if (!isDate(text.slice(0, 10)) || !(at >= 0)) {
    throw new InvalidArgumentError("Give an ISO time, such as 2026-03-02T14:30 or 2026-03-02T13:30:00Z.")
  }
  return at
}

export const atOption = () => new Option("--at <time>", "answer as of this ISO time").argParser(moment)

export const overDates = (command: Command) =>
  command
    .addOption(new Option("--period <name>", "the period").choices(PERIODS).conflicts(["since", "until"]))
    .option("--since <date>", "from this local date or week day on", day)
    .option("--until <date>", "up to and including this local date or week day", day)
    .option("--machine <name>", 'only what this machine recorded: an id, a name or "this"')
    .addOption(atOption())
    .addOption(jsonOption())

/** The options of every command that reports on a period. */
export const overPeriod = (command: Command) =>
  overDates(command)
    .addOption(projectOption())
    .option("--worktree <name>", "only this worktree, by name or folder")
    .option("--agent <name>", "only this agent")

export function trialOf(command: Command): Trial {
  const { set, at } = command.optsWithGlobals<{ set?: Assignment[]; at?: number }>()
  return { overrides: set, at }
}

export function queryOf(command: Command): Query {
  const { period, since, until, project, worktree, agent, machine } = command.opts<Query>()
  if (since && until && isDate(since) && isDate(until) && since > until)
    command.error(`error: --since ${since} is after --until ${until}.`)
  return { ...trialOf(command), period, since, until, project, worktree, agent, machine }
}
