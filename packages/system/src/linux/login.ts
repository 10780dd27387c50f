import { existsSync } from "node:fs"
import { isAbsolute, join } from "node:path"
import { BY_FILE_ALONE, tellManager, userFolder, WRITTEN_BY } from "../login.ts"
import { firstOnPath } from "../program.ts"
import type { Env, System, Variables } from "../system.ts"

const UNIT = "lull.service"

/** Through `env`, since systemd refuses a program whose path holds a quote or a backslash. */
const wordsOf = (command: readonly string[], variables: Variables) => [
  "/usr/bin/env",
  ...Object.entries(variables).map(([name, value]) => `${name}=${value}`),
  // `env` would take such a path for one more variable.
  ...(command[0]?.includes("=") ? ["/bin/sh", "-c", 'exec "$@"', "lull"] : []),
  ...command,
]

const lineOf = (words: readonly string[], escaped: (word: string) => string) =>
  words
    .map((word) => (/^[\w/.=:-]+$/.test(word) ? word : `"${escaped(word)}"`))
    .join(" ")
    .replaceAll("%", "%%")
    .replaceAll("\n", "\\n")

const unitText = (words: readonly string[]) => `# ${WRITTEN_BY}
[Unit]
Description=lull: breaks while your coding agents work

[Service]
ExecStart=${lineOf(words, (word) => word.replace(/["\\]/g, "\\$&").replace(/\$/g, "$&$&"))}
Restart=on-failure
RestartSec=5

[Install]
WantedBy=default.target
`

/** Backslashes are read twice: as part of the file, then as part of the command. */
const desktopText = (words: readonly string[]) => `# ${WRITTEN_BY}
[Desktop Entry]
Type=Application
Name=lull
Comment=Breaks while your coding agents work
Exec=${lineOf(words, (word) => word.replace(/["`$\\]/g, "\\$&").replaceAll("\\", "\\\\"))}
Terminal=false
`

/** A unit may start before the desktop has told systemd where its screen is, or WSL what it is. */
function desktopOf({ DISPLAY, WAYLAND_DISPLAY, WSL_DISTRO_NAME, PATH }: Env): Variables {
  if (WSL_DISTRO_NAME && PATH) return { WSL_DISTRO_NAME, PATH }
  return DISPLAY?.startsWith(":") && !WAYLAND_DISPLAY ? { DISPLAY } : {}
}

const hasSystemd = (env: Env) =>
  env.XDG_RUNTIME_DIR && existsSync(join(env.XDG_RUNTIME_DIR, "systemd")) && firstOnPath(env, "systemctl")

export const linuxLogin =
  (env: Env): System["loginItem"] =>
  (command, variables) => {
    const { XDG_CONFIG_HOME = "" } = env
    const config = isAbsolute(XDG_CONFIG_HOME) ? XDG_CONFIG_HOME : join(userFolder(env), ".config")
    const unit = join(config, "systemd", "user", UNIT)
    const entry = join(config, "autostart", "lull.desktop")
    // The kind that is there stays, so that it is found from any shell and there are never two.
    if (existsSync(unit) || (!existsSync(entry) && hasSystemd(env))) {
      return {
        path: unit,
        text: unitText(wordsOf(command, { ...desktopOf(env), ...variables })),
        enable: tellManager(["systemctl", "--user", "enable", UNIT], env),
        disable: tellManager(["systemctl", "--user", "disable", UNIT], env),
      }
    }
    return { path: entry, text: desktopText(wordsOf(command, variables)), ...BY_FILE_ALONE }
  }
