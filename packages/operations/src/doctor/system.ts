import { existsSync } from "node:fs"
import { awaited, hasDesktop, systemFor } from "@lull/system"
import { currentLogin } from "../login.ts"
import { currentPath, launcherIn } from "../path.ts"
import { type Check, finding } from "./check.ts"

export const presenceCheck: Check = {
  name: "idle",
  run: async ({ env }) => {
    const { idle, lock } = await awaited(systemFor(env).presenceSources)
    return [
      idle
        ? finding("idle", "ok", `${idle} tells the time of your last input`)
        : finding("idle", "off", "the system does not tell when you type", {
            mend: env.DISPLAY && !env.WAYLAND_DISPLAY ? "install xprintidle" : undefined,
          }),
      lock
        ? finding("lock", "ok", `${lock} tells when the screen is locked`)
        : finding("lock", "off", "the system does not tell when the screen is locked"),
    ]
  },
}

export const loginCheck: Check = {
  name: "log-in",
  run: ({ home, env }, caller) => {
    const { path, isInstalled } = currentLogin(caller)
    const mend = "lull daemon install"
    if (!isInstalled) return [finding("log-in", "off", "the daemon does not start at log-in", { mend })]
    if (path.endsWith(".desktop") && !hasDesktop(env)) {
      const detail = `only a desktop reads ${path}, and there is none here`
      return [finding("log-in", "warn", detail, { mend: "put `lull daemon start` in your shell's profile" })]
    }
    return existsSync(launcherIn(home))
      ? [finding("log-in", "ok", `${path} starts the daemon`)]
      : [finding("log-in", "fail", `${path} is there, but ${launcherIn(home)} is not`, { mend })]
  },
}

export const pathCheck: Check = {
  name: "PATH",
  run: ({ home }, caller) => {
    const { link, state, found, advice } = currentPath(caller)
    if (found) return [finding("PATH", "ok", `typing lull runs ${found}`)]
    if (state === "absent") return [finding("PATH", "off", "lull is not on PATH", { mend: "lull setup" })]
    if (state === "taken") {
      const mend = "move it away, then run lull setup"
      return [finding("PATH", "warn", `lull is not on PATH, and ${link} is something else`, { mend })]
    }
    return existsSync(launcherIn(home))
      ? [finding("PATH", "warn", `the folder of ${link} is not on PATH`, { mend: advice ?? undefined })]
      : [finding("PATH", "fail", `${link} leads nowhere`, { mend: "lull setup" })]
  },
}
