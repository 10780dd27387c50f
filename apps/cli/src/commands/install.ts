import { AGENTS, type AgentName, PROFILES, type Profile } from "@lull/agents/internal"
import { findDaemon, stopDaemon } from "@lull/client/node"
import type { Caller } from "@lull/operations"
import { type Installed, install, uninstall, uninstallAll } from "@lull/operations"
import { awaited } from "@lull/system"
import { Argument, type Command, Option } from "commander"
import { ownBundles } from "../bundles.ts"
import { type Json, jsonOption } from "../options.ts"
import { EXIT, run } from "../run.ts"
import { allUninstalledScreen, installedScreen, uninstalledScreen } from "../screens/install.ts"
import { show, warn } from "../terminal/output.ts"

type Flags = Json & {
  readonly project?: string[]
  readonly all?: boolean
  readonly dryRun?: boolean
  readonly profile?: Profile
  readonly statusLine?: boolean
}

export const profileOption = () =>
  new Option(
    "--profile <name>",
    "which hooks: `timer` for turns and blocks, `counts` for turns and steps",
  ).choices(PROFILES)

export function tellFaults({ changes }: Installed): void {
  for (const { fault } of changes) {
    if (fault === null) continue
    warn(`${fault}. The file was left alone: mend it and try again.`)
    process.exitCode = EXIT.failed
  }
}

const another = (folder: string, earlier: readonly string[] = []) => [...earlier, folder]

const inScope = (command: Command, agents: string) =>
  command
    .addArgument(new Argument("[agent...]", agents).choices(AGENTS.map(({ name }) => name)))
    .option("--project <folder>", "for this project, and not for the user (repeatable)", another)
    .option("--dry-run", "show the change and write nothing")
    .addOption(jsonOption())

function tell<Result extends Installed>(
  json: boolean | undefined,
  result: Result,
  screen: (result: Result) => string[],
) {
  show(json, result, screen)
  tellFaults(result)
}

export const installCommand = (program: Command) =>
  inScope(program.command("install"), "with none, the agents that are found")
    .description("add lull's hooks to your agents")
    .addOption(profileOption().default("both"))
    .addOption(new Option("--status-line", "show lull in Claude Code's status line too").conflicts("project"))
    .action((agents: AgentName[], { json, project: projects, dryRun, profile, statusLine }: Flags) => {
      const options = { agents, projects, dryRun, profile, statusLine, bundles: ownBundles() }
      return run((caller) => tell(json, install(caller, options), installedScreen))
    })

async function takeAllOut(caller: Caller, { json, project: projects, dryRun }: Flags) {
  const { home } = caller
  const ran = async () =>
    (dryRun ? await awaited(findDaemon(home)) : await awaited(stopDaemon(home))) !== undefined
  tell(json, await uninstallAll(caller, { projects, dryRun, stopDaemon: ran }), allUninstalledScreen)
}

export const uninstallCommand = (program: Command) =>
  inScope(program.command("uninstall"), "with none, every agent")
    .description("take lull's hooks and status line out again")
    .option(
      "--all",
      "also project hooks, the daemon, start at log-in, the PATH link and pairings: only your data stays",
    )
    .action((agents: AgentName[], flags: Flags, command: Command) => {
      const { all, json, project: projects, dryRun } = flags
      if (all && agents.length > 0)
        command.error("error: --all is for every agent. Leave it out, or name none.")
      if (all) return run((caller) => takeAllOut(caller, flags))
      return run((caller) => tell(json, uninstall(caller, { agents, projects, dryRun }), uninstalledScreen))
    })
