import { healthOf } from "../channels/health.ts"
import { currentChannels } from "../channels/try.ts"
import { currentSettings } from "../settings.ts"
import { type Check, type Finding, finding } from "./check.ts"
import { askDaemon } from "./daemon.ts"

const LINK = "call back"
/** The name that the desktop has had in the doctor's JSON since the first release. */
const linkOf = (name: string) => (name === "desktop" ? "notifications" : name)

function overall(ways: readonly string[], isRunning: boolean): Finding {
  if (ways.length === 0) {
    const mend = "run `lull phone`, or work in tmux or at a desktop. `lull setup` tries each way"
    return finding(LINK, "fail", "nothing can reach you", { mend })
  }
  return isRunning
    ? finding(LINK, "ok", `it can reach you by: ${ways.join(", ")}`)
    : finding(LINK, "warn", `none comes until the daemon runs (by: ${ways.join(", ")})`, {
        mend: "lull daemon start",
      })
}

/** Each channel, and whether any way is left to call you back. */
export const reachCheck: Check = {
  name: LINK,
  run: async ({ home }, caller) => {
    const [channels, { notices }, daemon] = [
      await currentChannels(caller),
      currentSettings(caller),
      await askDaemon(home),
    ]
    const findings = channels.map(({ channel, state, detail, mend }) => {
      const [link, { workedAt: lastWorkedAt, fault }] = [linkOf(channel.name), healthOf(home, channel)]
      if (state !== "ready")
        return finding(link, state === "absent" && mend ? "warn" : "off", detail, { mend })
      if (!fault) return finding(link, "ok", detail, { lastWorkedAt })
      const again = `mend that, and try it with \`lull ${channel.takes === "pushes" ? "phone" : "setup"}\``
      return finding(link, "warn", `the last notice failed (${fault})`, { lastWorkedAt, mend: again })
    })
    const working = channels
      .filter((_, index) => findings[index]?.state === "ok")
      .map(({ channel }) => channel.name)
    const windows = notices.popups
      ? (daemon?.state?.surfaces ?? []).filter((each) => each === "editor" || each === "browser")
      : []
    const all = notices.callBack
      ? overall([...working, ...windows], daemon?.state !== undefined)
      : finding(LINK, "off", "turned off", { mend: "lull config set notices.callBack true" })
    return [all, ...findings]
  },
}
