// The keys in tmux for `lull next` and `lull walk`: two lines in the user's own file.

import { existsSync } from "node:fs"
import { join } from "node:path"
import { type Bundles, installRuntime, noteNewFile, quoted, removeNotedFile } from "@lull/agents/internal"
import { askTmux, paneOf, tmuxOf } from "@lull/agents/internal/live"
import { editFile, onPath, readText } from "@lull/ledger/internal"
import { type Env, programOnPath, userFolder } from "@lull/ledger/internal/append"
import type { Caller } from "./caller.ts"
import { launcherIn } from "./path.ts"

/** tmux leaves these free. */
export const TMUX_KEYS = { next: "N", walk: "W" }
const MARK = "# added by lull"
const OWN_LINE = new RegExp(`^bind-key .* ${MARK}\\r?(\\n|$)`, "gm")
const YOUR_BINDING = new RegExp(
  `^\\s*bind(-key)?\\s+(-r\\s+)?(-T\\s+prefix\\s+)?["']?[${Object.values(TMUX_KEYS).join("")}]["']?\\s`,
  "m",
)

const filesOf = (env: Env) => [
  join(userFolder(env), ".tmux.conf"),
  join(env.XDG_CONFIG_HOME || join(userFolder(env), ".config"), "tmux", "tmux.conf"),
]

/** It is for someone who uses tmux, and has bound neither key. */
export function currentTmuxKey({ env }: Caller) {
  const [usual = "", ...others] = filesOf(env)
  const found = [usual, ...others].find((path) => existsSync(path))
  const path = found ?? usual
  const text = onPath(path, () => readText(path)) ?? ""
  const usesTmux = Boolean(env.TMUX || (found && programOnPath("tmux", env)))
  return { path, text, isOnOffer: usesTmux && !YOUR_BINDING.test(text) }
}

export async function bindTmuxKey(caller: Caller, { bundles }: { readonly bundles: Bundles }) {
  const { home, env } = caller
  const { path, text } = currentTmuxKey(caller)
  // The shell reads the quotes, and before that tmux reads `#` as a format.
  const lull = quoted(launcherIn(home)).replaceAll("#", "##")
  const bindings = [
    [TMUX_KEYS.next, `${lull} next --client #{client_tty}`],
    [TMUX_KEYS.walk, `${lull} walk >/dev/null`],
  ] as const
  const lines = bindings.map(
    ([key, command]) => `bind-key ${key} run-shell -b "${command.replace(/["\\$]/g, "\\$&")}" ${MARK}\n`,
  )
  onPath(path, () => {
    installRuntime(home, bundles)
    noteNewFile(home, path)
    // First in the file, so that nothing of yours changes, and a later binding of yours wins.
    editFile(path, [lines.join("") + text.replace(OWN_LINE, "")])
  })
  const server = tmuxOf(paneOf(env))
  for (const [key, command] of bindings)
    if (server) await askTmux(server, ["bind-key", key, "run-shell", "-b", command], env).catch(() => {})
  return { path }
}

export function unbindTmuxKey({ home, env }: Caller) {
  for (const path of filesOf(env))
    onPath(path, () => {
      const text = readText(path) ?? ""
      const rest = text.replace(OWN_LINE, "")
      if (rest !== text) rest === "" ? removeNotedFile(home, path) : editFile(path, [rest])
    })
}
