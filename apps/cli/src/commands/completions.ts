import { Argument, type Command } from "commander"
import { SHELLS } from "../completions/scripts.ts"
import { rowsOf } from "../completions/table.ts"
import { print } from "../terminal/output.ts"

const HOW_TO = Object.values(SHELLS).map(({ file, line }) => `In ${file}:\n  ${line}`)

export const completions = (program: Command) =>
  program
    .command("completions")
    .description("print the script with which Tab completes lull's commands")
    .addArgument(new Argument("<shell>", "the shell that you use").choices(Object.keys(SHELLS)))
    .addHelpText("after", `\nTo load it, add one line.\n${HOW_TO.join("\n")}`)
    .action((shell: keyof typeof SHELLS) => print(SHELLS[shell].script(rowsOf(program))))
