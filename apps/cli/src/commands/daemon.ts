import { join } from "node:path"
import { ensureDaemon, findDaemon, type Launcher, type Running, stopDaemon } from "@lull/client/node"
import type { Caller } from "@lull/operations"
import { installLogin, type Login, uninstallLogin } from "@lull/operations"
import { awaited } from "@lull/system"
import type { Command } from "commander"
import { ownBundles } from "../bundles.ts"
import { launch } from "../launch.ts"
import { type Json, jsonOption, trialOf } from "../options.ts"
import { run } from "../run.ts"
import { startsAtLogin } from "../screens/login.ts"
import { show } from "../terminal/output.ts"
import { printable } from "../terminal/text.ts"
import { duration } from "../terminal/words.ts"

const ownLauncher = (): Launcher => ({ script: join(__dirname, "lull.cjs"), version: LULL_VERSION })

/** The daemon that runs, or a new one. */
export const startDaemon = ({ env }: Caller) => awaited(ensureDaemon(env, ownLauncher()))

/** The token stays out, since output gets pasted into bug reports. */
function tell(json: boolean | undefined, daemon: Running | undefined) {
  if (!daemon)
    return show(json, { running: false }, () => "The daemon is not running. Start it: lull daemon start")
  const { pid, port, version, startedAt } = daemon
  const since = duration(Math.max(0, Date.now() - startedAt))
  const text = `The daemon is running: version ${version}, process ${pid}, port ${port}, up for ${since}.`
  show(json, { running: true, pid, port, version, startedAt }, () => text)
}

const start = ({ json }: Json) => run(async (caller) => tell(json, await startDaemon(caller)))

const status = ({ json }: Json) => run(async ({ home }) => tell(json, await awaited(findDaemon(home))))

const stop = ({ json }: Json) =>
  run(async (caller) => {
    const wasRunning = (await awaited(stopDaemon(caller.home))) !== undefined
    const text = wasRunning ? "The daemon has stopped." : "The daemon was not running."
    show(json, { running: false, wasRunning }, () => text)
  })

const LOGINS: Record<Login["outcome"], (path: string) => string> = {
  installed: startsAtLogin,
  unchanged: (path) => `The daemon already starts at each log-in (${path}).`,
  removed: (path) => `The daemon no longer starts at log-in. Removed ${path}.`,
  absent: () => "The daemon did not start at log-in.",
}

const tellLogin = (json: boolean | undefined, login: Login) =>
  show(json, login, ({ outcome, path }) => LOGINS[outcome](printable(path)))

const install = ({ json }: Json) =>
  run(async (caller) => tellLogin(json, await installLogin(caller, { bundles: ownBundles() })))

const uninstall = ({ json }: Json) => run(async (caller) => tellLogin(json, await uninstallLogin(caller)))

export function daemonCommand(program: Command) {
  const daemon = program
    .command("daemon")
    .description("the background process that offers breaks and calls you back")
    .hook("preAction", (_, command) => {
      if (trialOf(command).overrides) command.error("error: the daemon takes no --set. Use lull config set.")
    })
  const add = (name: string, description: string, action: (flags: Json) => Promise<void>) =>
    daemon.command(name).description(description).addOption(jsonOption()).action(action)

  add("start", "start it, unless it is running", start)
  add("stop", "stop it", stop)
  add("status", "say whether it is running", status)
  add("install", "start it at each log-in", install)
  add("uninstall", "no longer start it at log-in", uninstall)
  daemon
    .command("run")
    .description("run it in the foreground")
    .action(() => void launch("daemon"))
}
