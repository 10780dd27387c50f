import { type Command, firstOnPath } from "../program.ts"
import { numberIn, printedBy, sensorOf } from "../sources.ts"
import type { Env, Sensor } from "../system.ts"

type Service = { readonly name: string; readonly path: string }

const MUTTER = { name: "org.gnome.Mutter.IdleMonitor", path: "/org/gnome/Mutter/IdleMonitor/Core" }
const SCREEN_SAVER = { name: "org.freedesktop.ScreenSaver", path: "/org/freedesktop/ScreenSaver" }

const busCall = (env: Env, { name, path }: Service, method: string): Command =>
  firstOnPath(env, "dbus-send")
    ? ["dbus-send", "--session", "--print-reply=literal", `--dest=${name}`, path, `${name}.${method}`]
    : ["gdbus", "call", "--session", "--dest", name, "--object-path", path, "--method", `${name}.${method}`]

export const milliseconds = (output: string) => numberIn(output, /(?:^|uint\d+ )(\d+)/)
export const yesOrNo = (output: string) =>
  /\b(true|yes)\b/.test(output) || (/\b(false|no)\b/.test(output) ? false : null)

export function linuxSensor(env: Env): Sensor {
  const onBus = <Value>(name: string, call: Command, parse: (output: string) => Value | null) =>
    env.DBUS_SESSION_BUS_ADDRESS || env.XDG_RUNTIME_DIR ? [printedBy(name, call, env, parse)] : []
  // Under Wayland, X sees only the input of its own windows.
  const isX11 = env.DISPLAY && !env.WAYLAND_DISPLAY
  const hasSession = env.XDG_SESSION_ID || env.XDG_RUNTIME_DIR
  const lockedHint: Command = ["loginctl", "show-session", env.XDG_SESSION_ID || "auto", "-p", "LockedHint"]
  return sensorOf(
    [
      ...onBus("GNOME's idle monitor", busCall(env, MUTTER, "GetIdletime"), milliseconds),
      ...onBus("the screen saver", busCall(env, SCREEN_SAVER, "GetSessionIdleTime"), milliseconds),
      ...(isX11 ? [printedBy("xprintidle", ["xprintidle"], env, milliseconds)] : []),
    ],
    [
      ...onBus("the screen saver", busCall(env, SCREEN_SAVER, "GetActive"), yesOrNo),
      ...(hasSession ? [printedBy("logind", lockedHint, env, yesOrNo)] : []),
    ],
  )
}
