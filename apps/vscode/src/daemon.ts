import { setTimeout as sleep } from "node:timers/promises"
import { type Call, type DaemonState, FROM_VIEW, statusOf } from "@lull/client/plain"
import { messageOf, SECOND_MS } from "@lull/core/internal"
import { type Disposable, EventEmitter, type LogOutputChannel, window as ui } from "vscode"
import { listedDaemon } from "./http.ts"
import type { Lull } from "./lull.ts"
import type { Daemon, Link } from "./window.ts"

const LOOK_AGAIN_MS = 2 * SECOND_MS

/**
 * Starts the daemon once, and stays attached to it as a surface. One that stops later may have been
 * stopped on purpose, so it is only waited for, until `retry`.
 */
export function connectDaemon(
  home: string,
  instance: string,
  lull: Lull,
  log: LogOutputChannel,
): Daemon & Disposable {
  const changed = new EventEmitter<void>()
  const disposed = new AbortController()
  let waiting = new AbortController()
  let [link, wantsStart]: [Link, boolean] = ["connecting", true]
  let state: DaemonState | undefined

  function tell(next: Link) {
    if (next !== link)
      log.info(next === "gone" ? "The daemon is down. Recording goes on." : `The daemon is ${next}.`)
    if (next === link && next !== "up") return
    link = next
    changed.fire()
  }

  function hear(next: DaemonState) {
    state = next
    tell("up")
  }

  async function listen() {
    const attachment = {
      surface: "editor",
      instance,
      ...(!ui.state.focused && { unfocused: "true" as const }),
    } as const
    await listedDaemon(home).follow("GET /api/state/stream", attachment, hear, disposed.signal)
  }

  const requester =
    (headers?: Record<string, string>): Call =>
    async (route, input) => {
      try {
        return await listedDaemon(home, headers).call(route, input)
      } catch (error) {
        throw statusOf(error)
          ? error
          : new Error("lull's daemon is down. A click on its status item starts it.")
      }
    }

  async function keepListening() {
    while (!disposed.signal.aborted) {
      if (wantsStart) {
        wantsStart = false
        await lull("daemon", "start").catch((error) => log.error(messageOf(error)))
      }
      await listen().catch(() => {})
      if (disposed.signal.aborted) return
      if (wantsStart) continue
      tell("gone")
      waiting = new AbortController()
      await sleep(LOOK_AGAIN_MS, undefined, { signal: waiting.signal }).catch(() => {})
    }
  }

  // Starting a process takes the extension host some milliseconds, which activation need not wait for.
  setImmediate(keepListening)
  return {
    get link() {
      return link
    },
    get state() {
      return state
    },
    onDidChange: changed.event,
    request: requester(),
    requestForView: requester({ [FROM_VIEW]: "1" }),
    retry() {
      if (link === "up") return
      wantsStart = true
      tell("connecting")
      waiting.abort()
    },
    dispose() {
      disposed.abort()
      waiting.abort()
      changed.dispose()
    },
  }
}
