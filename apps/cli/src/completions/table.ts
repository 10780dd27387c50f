import { settingList } from "@lull/core/schema"
import type { Argument, Command, Option } from "commander"

export type Candidate = { readonly word: string; readonly about: string }

/**
 * What may be typed at a place. "lull export" has its commands and choices, "lull export -" its flags,
 * and "lull export --period" that flag's values. Where there are none, the shell offers files.
 */
export type Row = { readonly place: string; readonly candidates: readonly Candidate[] }

const plain = (words: readonly string[] = []) => words.map((word) => ({ word, about: "" }))

const choicesOf = (argument: Argument | undefined) =>
  plain(argument?.name() === "key" ? settingList.map(({ key }) => key) : argument?.argChoices)

const namesOf = ({ long, short }: Option) => [long, short].flatMap((name) => name ?? [])

function optionsOf(command: Command): Option[] {
  const own = command.createHelp().visibleOptions(command)
  // `lull` with nothing but options is `lull report`.
  const report = command.parent ? undefined : command.commands.find((each) => each.name() === "report")
  const inherited = command.createHelp().visibleGlobalOptions(command)
  return [...own, ...(report?.options ?? []), ...inherited.filter(({ long }) => long !== "--version")]
}

export function rowsOf(command: Command, place = command.name()): Row[] {
  const options = optionsOf(command)
  const commands = command.commands.map((each) => ({ word: each.name(), about: each.description() }))
  const hasHelp = !command.parent
  return [
    {
      place,
      candidates: [
        ...commands,
        ...plain(hasHelp ? ["help"] : []),
        ...choicesOf(command.registeredArguments[0]),
      ],
    },
    ...(hasHelp ? [{ place: `${place} help`, candidates: commands }] : []),
    {
      place: `${place} -`,
      candidates: options.flatMap(({ long, description }) =>
        long ? { word: long, about: description } : [],
      ),
    },
    ...options
      .filter(({ required }) => required)
      .flatMap((option) =>
        namesOf(option).map((name) => ({ place: `${place} ${name}`, candidates: plain(option.argChoices) })),
      ),
    ...command.commands.flatMap((each) => rowsOf(each, `${place} ${each.name()}`)),
  ]
}
