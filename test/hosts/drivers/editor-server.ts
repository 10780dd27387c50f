import { execFile, spawn } from "node:child_process"
import { once } from "node:events"
import { existsSync, mkdirSync, symlinkSync } from "node:fs"
import { join } from "node:path"
import { createInterface } from "node:readline"
import { text } from "node:stream/consumers"
import { promisify } from "node:util"
import { root, write } from "../../support/files.ts"

const VSIX = join(root, "apps/vscode/dist/lull.vsix")

/**
 * All that the editor finds on its PATH. Node, lull and a notifier are left out on purpose. Git is here and
 * not in `git.path`, since the editor may look for it before it has read its settings.
 */
const PROGRAMS = "bash sh cat env sleep uname dirname basename sed grep ps git".split(" ")

const QUIET_EDITOR = {
  "workbench.startupEditor": "none",
  "workbench.welcomePage.walkthroughs.openOnInstall": false,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.reduceMotion": "on",
  "chat.disableAIFeatures": true,
  "editor.quickSuggestions": { other: "off" },
  "extensions.autoCheckUpdates": false,
  "extensions.ignoreRecommendations": true,
  "files.autoSave": "off",
  "git.enabled": false,
  "remote.autoForwardPorts": false,
  "telemetry.telemetryLevel": "off",
  "terminal.integrated.gpuAcceleration": "off",
}

/** The launcher in `bin` looks for Node on PATH, so this goes round it. */
function codeServer(folder, extensions, args) {
  const prefix = process.env.CODE_SERVER_DIR
  const folders = ["--user-data-dir", join(folder, "editor"), "--extensions-dir", extensions]
  return [
    join(prefix, "bin/node"),
    [join(prefix, "share/code-server/out/node/entry.js"), ...folders, ...args],
  ]
}

function barePath(folder) {
  const bin = join(folder, "bin")
  mkdirSync(bin, { recursive: true })
  for (const name of PROGRAMS) {
    const program = ["/usr/bin", "/bin"].map((dir) => join(dir, name)).find(existsSync)
    if (program) symlinkSync(program, join(bin, name))
  }
  return bin
}

/** Installs the VSIX as a user would, and gives the folder of extensions, which servers can share. */
export async function installExtension(folder, vsix = VSIX) {
  const extensions = join(folder, "my extensions")
  const command = codeServer(folder, extensions, ["--install-extension", vsix])
  await promisify(execFile)(...command, { env: { HOME: folder } })
  return extensions
}

/** code-server on a free port of loopback, with `folder` as its home. */
export async function startServer(folder, extensions, settings = {}) {
  write(join(folder, "editor/User/settings.json"), JSON.stringify({ ...QUIET_EDITOR, ...settings }))
  const PATH = barePath(folder)
  // The editor asks a log-in shell for its PATH, and the system's profile sets another.
  write(join(folder, ".profile"), `PATH='${PATH}'\n`)
  const env = { HOME: folder, PATH, SHELL: join(PATH, "bash"), TZ: "UTC", EXTENSIONS_GALLERY: "{}" }
  const trust = settings["security.workspace.trust.enabled"] ? [] : ["workspace-trust"]
  const off = ["telemetry", "update-check", "proxy", ...trust].map((name) => `--disable-${name}`)
  const args = ["--bind-addr", "127.0.0.1:0", "--auth", "none", ...off]
  // In a process group of its own, so that its extension hosts end with it.
  const options = { env, cwd: folder, detached: true, stdio: ["ignore", "pipe", "pipe"] }
  const child = spawn(...codeServer(folder, extensions, args), options)
  const errors = text(child.stderr)
  const exited = once(child, "exit")
  const kill = () => child.exitCode === null && process.kill(-child.pid, "SIGKILL")
  process.once("exit", kill)

  async function stop() {
    process.off("exit", kill)
    kill()
    await exited
  }
  for await (const line of createInterface(child.stdout)) {
    const url = /listening on (http:\S+)/.exec(line)?.[1]
    if (!url) continue
    child.stdout.resume()
    return { url, env, logs: join(folder, "editor/logs"), stop }
  }
  throw new Error(`code-server ended before it listened:\n${await errors}`)
}
