import { AGENTS, type AgentName, PROFILES, type Profile } from "@lull/agents/internal"
import { findDaemon, stopDaemon } from "@lull/client/node"
import { Ledger } from "@lull/ledger"
import { type Installed, install, uninstall, uninstallAll } from "@lull/operations"
import { Argument, type Command, Option } from "commander"
import * as Effect from "effect/Effect"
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

const showing =
  <Result extends Installed>(json: boolean | undefined, screen: (result: Result) => string[]) =>
  (result: Result) => {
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
      return run(Effect.map(install(options), showing(json, installedScreen)))
    })

const takeAllOut = ({ json, project: projects, dryRun }: Flags) =>
  Effect.gen(function* () {
    const { home } = yield* Ledger
    const ran = Effect.map(dryRun ? findDaemon(home) : stopDaemon(home), (daemon) => daemon !== undefined)
    showing(json, allUninstalledScreen)(yield* uninstallAll({ projects, dryRun, stopDaemon: ran }))
  })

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
      if (all) return run(takeAllOut(flags))
      return run(Effect.map(uninstall({ agents, projects, dryRun }), showing(json, uninstalledScreen)))
    })
