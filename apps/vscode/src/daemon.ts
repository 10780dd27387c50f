import { text } from "node:stream/consumers"
import { setTimeout as sleep } from "node:timers/promises"
import { type DaemonState, lineSplitter, refusalIn, stateInLine } from "@lull/client/plain"
import { messageOf, parseJson, SECOND_MS } from "@lull/core/internal"
import { type Disposable, EventEmitter, type LogOutputChannel } from "vscode"
import { send } from "./http.ts"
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

  async function listen() {
    const response = await send(
      home,
      "GET /api/state/stream",
      { surface: "editor", instance },
      disposed.signal,
    )
    await new Promise((ended) => {
      const split = lineSplitter()
      response.on("close", ended).on("error", ended)
      response.setEncoding("utf8").on("data", (piece: string) => {
        for (const heard of split(piece).flatMap((line) => stateInLine(line) ?? [])) {
          state = heard
          tell("up")
        }
      })
    })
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
    async request(route, input) {
      const response = await send(home, route, input).catch(() => {
        throw new Error("lull's daemon is down. A click on its status item starts it.")
      })
      const answer = parseJson(await text(response))
      if ((response.statusCode ?? 500) < 300) return answer
      throw new Error(refusalIn(answer) ?? `The daemon answered ${response.statusCode}.`)
    },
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
