import { refreshRuntime, runtimeVersion } from "@lull/agents"
import { homeOf } from "@lull/ledger"
import { Command, CommanderError } from "commander"
import { answers } from "./commands/answers.ts"
import { breakCommand } from "./commands/break.ts"
import { config } from "./commands/config.ts"
import { daemonCommand } from "./commands/daemon.ts"
import { demoCommand } from "./commands/demo.ts"
import { doctorCommand } from "./commands/doctor.ts"
import { forecast } from "./commands/forecast.ts"
import { hook } from "./commands/hook.ts"
import { importCommand } from "./commands/import.ts"
import { installCommand, ownBundles, uninstallCommand } from "./commands/install.ts"
import { pause } from "./commands/pause.ts"
import { replay } from "./commands/replay.ts"
import { report } from "./commands/report.ts"
import { routines } from "./commands/routines.ts"
import { setupCommand } from "./commands/setup.ts"
import { status } from "./commands/status.ts"
import { turns } from "./commands/turns.ts"
import { ui } from "./commands/ui.ts"
import { why } from "./commands/why.ts"
import { setOption } from "./options.ts"
import { EXIT } from "./run.ts"
import { leaveQuietlyOnClosedPipe } from "./terminal/output.ts"

const COMMANDS = [
  report,
  status,
  ui,
  breakCommand,
  routines,
  answers,
  why,
  replay,
  demoCommand,
  turns,
  forecast,
  importCommand,
  pause,
  hook,
  setupCommand,
  daemonCommand,
  doctorCommand,
  installCommand,
  uninstallCommand,
  config,
]

const program = new Command("lull")
  .description("See where your time with coding agents goes, and take the breaks that cost nothing.")
  .version(LULL_VERSION)
  .addOption(setOption())
  .configureHelp({ showGlobalOptions: true })
  .showHelpAfterError("Add --help to see what is allowed.")
  .exitOverride()
for (const addTo of COMMANDS) addTo(program)

// After an upgrade, the first command brings the installed hook up to date.
program.hook("preAction", (_, command) => {
  const home = homeOf(process.env)
  if (!command.opts().dryRun && runtimeVersion(home) !== LULL_VERSION) refreshRuntime(home, ownBundles())
})

/** `lull` alone, or with nothing but options, is `lull report`. */
function withCommand(args: readonly string[]): string[] {
  const first = args.find((arg, index) => !arg.startsWith("--set") && args[index - 1] !== "--set")
  const isReport = first === undefined || (first.startsWith("-") && !/^(-h|--help|-V|--version)$/.test(first))
  return isReport ? ["report", ...args] : [...args]
}

leaveQuietlyOnClosedPipe()
program.parseAsync(withCommand(process.argv.slice(2)), { from: "user" }).catch((error: unknown) => {
  if (!(error instanceof CommanderError)) throw error
  process.exitCode = error.exitCode === 0 ? EXIT.done : EXIT.wrongUsage
})
