import { existsSync, lstatSync, mkdirSync, readlinkSync, symlinkSync, writeFileSync } from "node:fs"
import { basename, dirname, isAbsolute, join, relative } from "node:path"
import { type Bundles, installRuntime, noteNewFile } from "@lull/agents/internal"
import { messageOf } from "@lull/core/internal"
import { type Env, onPath, readText, unlessMissing, userFolder } from "@lull/ledger/internal"
import { foldersOnPath, real } from "@lull/ledger/internal/append"
import type { Caller } from "./caller.ts"
import { explaining } from "./explaining.ts"

export type OnPath = {
  readonly link: string
  /** "taken": something that lull did not put there has the link's name. */
  readonly state: "linked" | "absent" | "taken"
  /** What typing `lull` runs. */
  readonly found: string | null
  /** What to do, if the link's folder is not on PATH. */
  readonly advice: string | null
}

const IS_WINDOWS = process.platform === "win32"
const COMMAND = IS_WINDOWS ? "lull.cmd" : "lull"

/** The command at a path that outlives an upgrade and a cleared npx cache. */
export const launcherIn = (home: string) => join(home, "bin", COMMAND)

/** Links need special rights on Windows. The path is relative, since a batch file is not read as UTF-8. */
function batchText(link: string, launcher: string): string {
  const path = relative(dirname(link), launcher)
  return `@"${isAbsolute(path) ? "" : "%~dp0"}${path.replaceAll("%", "%%")}" %*\r\n`
}

function stateOf(link: string, launcher: string): OnPath["state"] {
  const entry = unlessMissing(() => lstatSync(link), undefined)
  if (!entry) return "absent"
  const isOwn = entry.isSymbolicLink()
    ? readlinkSync(link) === launcher
    : IS_WINDOWS && entry.isFile() && readText(link) === batchText(link, launcher)
  return isOwn ? "linked" : "taken"
}

function adviceFor({ SHELL = "" }: Env, folder: string): string {
  if (IS_WINDOWS) return `add ${folder} to Path, under "Edit environment variables for your account"`
  const shell = basename(SHELL)
  if (shell === "fish") return "run: fish_add_path ~/.local/bin"
  const bashFile = process.platform === "darwin" ? ".bash_profile" : ".bashrc"
  const file = shell === "zsh" ? ".zshrc" : shell === "bash" ? bashFile : ".profile"
  return `add this line to ~/${file}: export PATH="$HOME/.local/bin:$PATH"`
}

export function currentPath({ env, home }: Caller) {
  const folder = join(userFolder(env), ".local", "bin")
  const link = join(folder, COMMAND)
  // npx and npm scripts add folders that the user's own shell does not have.
  const folders = foldersOnPath(env).filter((each) => basename(each) !== ".bin")
  return onPath(folder, (): OnPath => {
    const state = stateOf(link, launcherIn(home))
    // Unlike a link, the batch file of Windows still exists when it leads nowhere.
    const isDead = (path: string) =>
      state === "linked" && !existsSync(launcherIn(home)) && real(path) === real(link)
    return {
      link,
      state,
      found:
        folders.map((each) => join(each, COMMAND)).find((path) => existsSync(path) && !isDead(path)) ?? null,
      advice: folders.map(real).includes(real(folder)) ? null : adviceFor(env, folder),
    }
  })
}

/** Makes the link, unless its name is taken. The user's shell files are never touched. */
export function putOnPath(caller: Caller, { bundles }: { readonly bundles: Bundles }) {
  const { home } = caller
  const { link, state } = currentPath(caller)
  const launcher = launcherIn(home)
  if (state !== "taken") installRuntime(home, bundles)
  if (state === "absent") {
    const advice = `Link ${launcher} into a folder on your PATH yourself.`
    explaining(
      (cause) => `Could not make ${link} (${messageOf(cause)}). ${advice}`,
      () => {
        noteNewFile(home, link)
        mkdirSync(dirname(link), { recursive: true })
        if (IS_WINDOWS) writeFileSync(link, batchText(link, launcher), { flag: "wx" })
        else symlinkSync(launcher, link)
      },
    )
  }
  return currentPath(caller)
}
