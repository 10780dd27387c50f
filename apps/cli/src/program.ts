import { refreshRuntime, runtimeVersion } from "@lull/agents/internal"
import { homeOf } from "@lull/ledger"
import { Command, CommanderError } from "commander"
import { ownBundles } from "./bundles.ts"
import { tuneForOneJob } from "./engine.ts"
import { setOption } from "./options.ts"
import { EXIT } from "./run.ts"
import { helpScreen } from "./screens/help.ts"
import { leaveQuietlyOnClosedPipe, writeErr } from "./terminal/output.ts"

/** `lull` alone, or with nothing but options, is `lull report`. */
function withCommand(args: readonly string[]): string[] {
  const first = args.find((arg, index) => !arg.startsWith("--set") && args[index - 1] !== "--set")
  const isReport = first === undefined || (first.startsWith("-") && !/^(-h|--help|-V|--version)$/.test(first))
  return isReport ? ["report", ...args] : [...args]
}

/** Words that people try, and that are spelt like nothing that they mean. */
const MEANT = new Map([
  ["dashboard", "`lull ui`"],
  ["history", "`lull report` or `lull turns`"],
  ["settings", "`lull config`"],
  ["start", "`lull daemon start` or `lull break`"],
  ["stats", "`lull report`"],
  ["stop", "`lull daemon stop` or `lull pause`"],
])

async function parse(program: Command, args: readonly string[]) {
  const meant = MEANT.get(args[0] ?? "")
  if (meant) program.error(`error: unknown command '${args[0]}'\n(Did you mean ${meant}?)`)
  await program.parseAsync(args, { from: "user" })
}

/** Under each heading, the functions that add its commands. */
export type CommandGroups = Readonly<Record<string, readonly ((program: Command) => unknown)[]>>

export function programOf(groups: CommandGroups): Command {
  const program = new Command("lull")
    .description("See where your time with coding agents goes, and take breaks that cost nothing.")
    .version(LULL_VERSION, "-V, --version", "print the version")
    .helpOption("-h, --help", "show this help")
    .addOption(setOption())
    .configureHelp({ showGlobalOptions: true })
    .configureOutput({ writeErr })
    .showHelpAfterError("Add --help to see what is allowed.")
    .exitOverride()
  for (const [heading, commands] of Object.entries(groups)) {
    program.commandsGroup(heading)
    for (const addTo of commands) addTo(program)
  }
  // Last, or the commands would inherit it.
  return program.configureHelp({ formatHelp: helpScreen })
}

/** Runs the one of these commands that the arguments name. */
export function runProgram(groups: CommandGroups): void {
  tuneForOneJob()
  const program = programOf(groups)

  // After an upgrade, the first command brings the installed hook up to date.
  program.hook("preAction", (_, command) => {
    const home = homeOf(process.env)
    if (!command.opts().dryRun && runtimeVersion(home) !== LULL_VERSION) refreshRuntime(home, ownBundles())
  })

  leaveQuietlyOnClosedPipe()
  parse(program, withCommand(process.argv.slice(2))).catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage
  })
}
