import assert from "node:assert/strict"
import { once } from "node:events"
import { readFileSync, watch, writeFileSync } from "node:fs"
import { join } from "node:path"
import { setTimeout as pause } from "node:timers/promises"
import { MB, timeNode } from "../harness/child.js"
import { tempDir } from "../harness/temp.js"
import { LULL } from "../history/readers.js"
import { yearOfLedger } from "../history/year.js"

const CALLS = 60
/** Each of the daemon's timers comes round at least once in this. */
const IDLE_MS = 60_000
/** V8 tidies its heap within this after a burst of work. That happens once, and is no cost of idling. */
const SETTLE_MS = 20_000
const TICK_MS = 10
const [MAX_NOTICE_MS, MAX_CPU_PERCENT, MAX_MB] = [100, 0.2, 90]

export const row = (what, value, digits, unit, limit) => ({
  what,
  figure: `${value.toFixed(digits)}${unit}`,
  target: `< ${limit}${unit}`,
  verdict: value < limit ? "met" : "MISSED",
})

/** The time that the process and its finished children have spent on a core. */
export function cpuMs(pid) {
  const fields = readFileSync(`/proc/${pid}/stat`, "utf8").split(") ").at(-1).split(" ")
  return fields.slice(11, 15).reduce((sum, ticks) => sum + Number(ticks) * TICK_MS, 0)
}

const residentBytes = (pid) => 1024 * /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]

/** A `notify-send` that writes its arguments down, so that the time is lull's and not the desktop's. */
function standInDesktop() {
  const folder = tempDir()
  const shown = join(folder, "shown")
  writeFileSync(shown, "")
  writeFileSync(join(folder, "notify-send"), `#!/bin/sh\necho "$*" >> "${shown}"\n`, { mode: 0o755 })
  return { PATH: folder, shown }
}

async function hookToNotice(options, shown) {
  const hook = (event) => {
    const input = JSON.stringify({ session_id: "s", cwd: options.home })
    return timeNode([LULL, "hook", "claude", event], { ...options, input })
  }
  const watcher = watch(shown)
  const times = []
  try {
    for (let call = 0; call < CALLS; call++) {
      await hook("UserPromptSubmit")
      await pause(150)
      const notice = once(watcher, "change", { signal: AbortSignal.timeout(10_000) })
      const ends = [notice, hook("Stop")].map((end) => end.then(() => performance.now()))
      const [noticeAt, exitAt] = await Promise.all(ends)
      times.push(Math.max(0, noticeAt - exitAt))
    }
  } finally {
    watcher.close()
  }
  assert.equal(readFileSync(shown, "utf8").match(/is done/g).length, CALLS)
  return times.sort((a, b) => a - b)[Math.ceil(CALLS * 0.95) - 1]
}

async function against(name, LULL_HOME) {
  const { PATH, shown } = standInDesktop()
  const options = { home: tempDir(), env: { LULL_HOME, PATH } }
  const settings = {
    notices: { callBackSeconds: 0 },
    summary: { enabled: false },
    breaks: { earlyMinutes: 0, intervalMinutes: 480 },
  }
  writeFileSync(join(LULL_HOME, "config.json"), JSON.stringify(settings))
  const { pid } = JSON.parse((await timeNode([LULL, "daemon", "start", "--json"], options)).stdout)
  try {
    const { port, token } = JSON.parse(readFileSync(join(LULL_HOME, "run/daemon.json"), "utf8"))
    const headers = { authorization: `Bearer ${token}` }
    assert.ok((await fetch(`http://127.0.0.1:${port}/api/state`, { headers })).ok)
    const noticeMs = await hookToNotice(options, shown)
    await pause(SETTLE_MS)
    const before = cpuMs(pid)
    await pause(IDLE_MS)
    return [
      row(
        `Daemon, ${name} ledger: hook's exit to notice, 95th percentile`,
        noticeMs,
        0,
        " ms",
        MAX_NOTICE_MS,
      ),
      row("  idle, of a core", (100 * (cpuMs(pid) - before)) / IDLE_MS, 2, "%", MAX_CPU_PERCENT),
      row("  resident memory", residentBytes(pid) / MB, 0, " MB", MAX_MB),
    ]
  } finally {
    await timeNode([LULL, "daemon", "stop"], options)
  }
}

export async function daemon() {
  if (process.platform !== "linux") return [{ what: "Daemon: measured only on Linux" }]
  return [...(await against("empty", tempDir())), ...(await against("a year's", yearOfLedger()))]
}
