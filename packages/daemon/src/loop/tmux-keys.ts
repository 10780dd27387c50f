// tmux tells when each client last had a key, and which pane it shows. Over SSH, nothing else tells that you type.
import { type Client, readNote, tmuxOf } from "@lull/agents/internal/live"
import { hasStopped, type LullEvent, MINUTE_MS, SECOND_MS, TERMINALS } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import { findTerminals } from "@lull/operations"
import * as Effect from "effect/Effect"
import type { Present } from "../follow/follower.ts"
import { Caller } from "../process/caller.ts"
import { wholeSecond } from "./presence.ts"

/** An older key was pressed while no daemon ran. */
const OLDEST_MS = 2 * MINUTE_MS

/** A key in the pane of a chat that has stopped shows that you have seen it. One that is blocked needs an answer. */
const visitsBy = (home: string, clients: readonly Client[], { view, now }: Present): LullEvent[] =>
  view.queue.waiting.filter(hasStopped).flatMap(({ agent, session, project, since }) => {
    const { pane = {} } = readNote(home, { agent, session })
    const isThere = (client: Client) =>
      client.keyAt > since && client.pane === pane.TMUX_PANE && client.server.socket === tmuxOf(pane)?.socket
    return clients.some(isThere)
      ? [{ type: "chat.dismissed", at: now, agent, session, ...(project && { project }) }]
      : []
  })

/** Gives a reader of the events that the keys since the last reading stand for. */
export function tmuxKeys() {
  let knownAt = 0
  return (present: Present) =>
    Effect.gen(function* () {
      if (!present.context.settings.notices.terminal) return []
      const [{ home }, { env }, { now }] = [yield* Ledger, yield* Caller, present]
      const { clients } = yield* Effect.promise(() => findTerminals(home, env))
      const [last] = clients
      if (!last || last.keyAt === knownAt || now - last.keyAt > OLDEST_MS) return []
      // tmux rounds down. A key that had to be dated too early is written again at the next reading.
      const at = Math.min(last.keyAt + SECOND_MS, wholeSecond(Math.floor, now))
      if (at >= last.keyAt) knownAt = last.keyAt
      const key: LullEvent = {
        type: "user.acted",
        at,
        surface: "terminal",
        instance: TERMINALS,
        ...(last.overSsh && { overSsh: true }),
      }
      return [key, ...visitsBy(home, clients, present)]
    })
}
