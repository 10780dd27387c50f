import { refreshRuntime, runtimeVersion } from "@lull/agents"
import { homeOf } from "@lull/ledger"
import { Command, CommanderError } from "commander"
import { ownBundles } from "./bundles.ts"
import { setOption } from "./options.ts"
import { EXIT } from "./run.ts"
import { leaveQuietlyOnClosedPipe } from "./terminal/output.ts"

/** `lull` alone, or with nothing but options, is `lull report`. */
function withCommand(args: readonly string[]): string[] {
  const first = args.find((arg, index) => !arg.startsWith("--set") && args[index - 1] !== "--set")
  const isReport = first === undefined || (first.startsWith("-") && !/^(-h|--help|-V|--version)$/.test(first))
  return isReport ? ["report", ...args] : [...args]
}

/** Runs the one of these commands that the arguments name. */
export function runProgram(commands: readonly ((program: Command) => unknown)[]): void {
  const program = new Command("lull")
    .description("See where your time with coding agents goes, and take the breaks that cost nothing.")
    .version(LULL_VERSION)
    .addOption(setOption())
    .configureHelp({ showGlobalOptions: true })
    .showHelpAfterError("Add --help to see what is allowed.")
    .exitOverride()
  for (const addTo of commands) addTo(program)

  // After an upgrade, the first command brings the installed hook up to date.
  program.hook("preAction", (_, command) => {
    const home = homeOf(process.env)
    if (!command.opts().dryRun && runtimeVersion(home) !== LULL_VERSION) refreshRuntime(home, ownBundles())
  })

  leaveQuietlyOnClosedPipe()
  program.parseAsync(withCommand(process.argv.slice(2)), { from: "user" }).catch((error: unknown) => {
    if (!(error instanceof CommanderError)) throw error
    process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage
  })
}
