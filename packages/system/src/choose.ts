import { linuxLogin } from "./linux/login.ts"
import { linuxNotifier } from "./linux/notify.ts"
import { linuxSensor } from "./linux/presence.ts"
import { macLogin } from "./macos/login.ts"
import { macNotifier } from "./macos/notify.ts"
import { macSensor } from "./macos/presence.ts"
import { opener } from "./open.ts"
import { firstOnPath } from "./program.ts"
import type { Env, System } from "./system.ts"
import { windowsLogin } from "./windows/login.ts"
import { windowsNotifier } from "./windows/notify.ts"
import { POWERSHELL } from "./windows/powershell.ts"
import { windowsSensor } from "./windows/presence.ts"

const linux = (env: Env): System => ({
  ...linuxNotifier(env),
  ...linuxSensor(env),
  loginItem: linuxLogin(env),
  open: opener(env, ["xdg-open"]),
})

const macos = (env: Env): System => ({
  ...macNotifier(env),
  ...macSensor(env),
  loginItem: macLogin(env),
  open: opener(env, ["open"]),
})

const windows = (env: Env): System => ({
  ...windowsNotifier(env),
  ...windowsSensor(env),
  loginItem: windowsLogin(env),
  open: opener(env, ["rundll32.exe", "url.dll,FileProtocolHandler"]),
})

/** It remembers what works, so a daemon makes one and keeps it. Nothing is started until it is asked. */
export function systemFor(env: Env, platform: NodeJS.Platform = process.platform): System {
  if (platform === "darwin") return macos(env)
  if (platform === "win32") return windows(env)
  const isWsl = (env.WSL_DISTRO_NAME || env.WSL_INTEROP) && firstOnPath(env, POWERSHELL)
  return isWsl ? { ...windows(env), loginItem: linuxLogin(env) } : linux(env)
}
