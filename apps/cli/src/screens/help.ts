import type { Command, Help } from "commander"
import { flow, indent, padEnd, wrap } from "../terminal/layout.ts"

/** What a first day needs. The rest are only named, so that all fits one screen. */
const FIRST = ["setup", "report", "status", "break", "ui"]
const USUAL_WIDTH = 80

/** The commands under each heading, in the order in which they were added. */
export const groupsOf = ({ commands }: Command) =>
  [...new Set(commands.map((command) => command.helpGroup()))].map((heading) => ({
    heading,
    commands: commands.filter((command) => command.helpGroup() === heading),
  }))

export function helpScreen(program: Command, help: Help): string {
  const width = help.helpWidth ?? USUAL_WIDTH
  const groups = groupsOf(program)
  const left = Math.max(...groups.map(({ heading }) => heading.length)) + 2
  const row = (label: string, text: string) =>
    indent(wrap(text, width - left - 2).map((line, index) => padEnd(index === 0 ? label : "", left) + line))
  const first = FIRST.flatMap((name) => program.commands.filter((command) => command.name() === name))
  const flags = help.visibleOptions(program).map((option) => option.flags)
  const lines = [
    "Usage: lull [command] [options]",
    ...wrap(program.description(), width),
    "",
    "Start here:",
    ...first.flatMap((command) => row(`lull ${command.name()}`, command.description())),
    "",
    "All commands:",
    ...groups.flatMap(({ heading, commands }) =>
      row(heading, commands.map((each) => each.name()).join(", ")),
    ),
    "",
    ...flow(["Options:", ...flags], width, "  "),
    ...wrap("`lull help <command>` explains one. Those that print data take --json.", width),
  ]
  return `${lines.join("\n")}\n`
}
