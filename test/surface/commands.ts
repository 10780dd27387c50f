import { COMMAND_GROUPS } from "../../apps/cli/src/command-groups.ts"
import { programOf } from "../../apps/cli/src/program.ts"
import { settingList } from "../../packages/core/src/schema/index.ts"

const choices = (start, { argChoices = ["any text"] }) => argChoices.map((choice) => `${start} as ${choice}`)

function optionFacts(subject, option) {
  const { long, short, required, optional, mandatory } = option
  const own = [long, short].filter(Boolean).flatMap((flag) => {
    const start = `${subject} takes .${flag}`
    return required || optional ? choices(start, option) : [`${start} as a switch`]
  })
  return mandatory ? [...own, `${subject} requires .${long}`] : own
}

function argumentFacts(subject, argument, index) {
  const place = `(${index + 1})`
  return [
    ...choices(`${subject} takes ${place}`, argument),
    ...(argument.variadic ? [`${subject} takes ${place} more than once`] : []),
    ...(argument.required ? [`${subject} requires ${place}`] : []),
  ]
}

const factsUnder = (command, subject) => [
  `${subject} is a command`,
  ...command.aliases().map((alias) => `${subject} is also called ${alias}`),
  ...command.registeredArguments.flatMap((each, index) => argumentFacts(subject, each, index)),
  ...command.options.flatMap((each) => optionFacts(subject, each)),
  ...command.commands.flatMap((each) => factsUnder(each, `${subject} ${each.name()}`)),
]

export const commandFacts = () => [
  ...factsUnder(programOf(COMMAND_GROUPS), "lull"),
  ...settingList.map(({ key }) => `lull config knows ${key}`),
]
