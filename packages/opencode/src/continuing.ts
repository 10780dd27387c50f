import { type Act, askToContinue, setupFor } from "@lull/agents/internal/continue"
import { isArmed, SECOND_MS } from "@lull/core/internal"
import type { Chat } from "./chat.ts"
import type { ServerInput } from "./host.ts"
import { partsOf } from "./prompts.ts"
import { quietly } from "./quietly.ts"
import { stopInWords, type Warn } from "./stops.ts"

/** Files change, and breaks begin, without a word to the plugin. */
const LOOK_AGAIN_MS = 3 * SECOND_MS
const LOOK_RARELY_MS = 30 * SECOND_MS
/** A timer that is this late shows that the machine slept. */
const SLEPT_MS = 10 * SECOND_MS
/** OpenCode takes a prompt up well within this, if it ever does. */
const TAKEN_UP_MS = 10 * SECOND_MS

type Surroundings = ServerInput & {
  readonly chats: ReadonlyMap<string, Chat>
  readonly warn: Warn
  readonly hasRival: () => boolean
}

/** Asks the decider about each chat whenever its answer may have changed, and does what it says. */
export function keepContinuing({ client, directory, chats, warn, hasRival }: Surroundings) {
  const timers = new Map<Chat, { readonly timer: NodeJS.Timeout; readonly dueAt: number }>()

  const carryOut = quietly(async (chat: Chat, todo: Act) => {
    const path = { id: chat.id }
    if (todo.act === "abort") chat.isAbortedByLull = true
    const request =
      todo.act === "abort"
        ? client.session.abort({ path })
        : client.session.promptAsync({ path, body: { ...chat.prompt.voice, parts: partsOf(todo) } })
    const { error } = await request.catch((error: unknown) => ({ error }))
    if (error) warn(`OpenCode refused lull's ${todo.act === "abort" ? "abort" : "prompt"}.`)
  })

  /** Gives the time until the next look. */
  function look(chat: Chat, now: number): number {
    // Chats that you have left behind would all get the same prompt, and work in the same files.
    if (chat.hasGap || (!chat.isOpen && [...chats.values()].at(-1) !== chat)) return Infinity
    const isAboutToStart = chat.queued !== undefined && now - chat.queued.at < TAKEN_UP_MS
    if (!chat.isOpen && (isAboutToStart || chat.isBusy || chat.subagents.size > 0)) return LOOK_AGAIN_MS

    const { todo, standing, wakeAt, fault } = askToContinue({
      agent: "opencode",
      session: chat.id,
      folder: directory,
      env: process.env,
      outputAt: chat.isBusy && chat.waits.size === 0 ? chat.outputAt : undefined,
      hasRival: hasRival(),
    })
    if (todo) carryOut(chat, todo)
    // The decider tells of a pause even where continuing is not set up.
    const isBesideThePoint = standing === "paused" && setupFor(directory, process.env).prompt === undefined
    const stop = standing && !isBesideThePoint && stopInWords(standing, fault)
    if (stop) warn(stop, standing === "no-progress" && !chat.isOpen ? chat.prompt.id : undefined)
    const isSoon = standing && (isArmed(standing) || standing === "untrusted")
    return Math.min(wakeAt - Date.now(), isSoon ? LOOK_AGAIN_MS : LOOK_RARELY_MS)
  }

  function lookIn(chat: Chat, ms: number) {
    const [now, before] = [Date.now(), timers.get(chat)]
    if (before && now - before.dueAt > SLEPT_MS) chat.outputAt = now
    clearTimeout(before?.timer)
    timers.delete(chat)
    if (ms === Infinity) return
    const wait = Math.max(0, ms)
    timers.set(chat, { timer: setTimeout(wake, wait, chat).unref(), dueAt: now + wait })
  }

  const wake = quietly((chat: Chat) => {
    lookIn(chat, Infinity)
    if (chats.get(chat.id) === chat) lookIn(chat, look(chat, Date.now()))
  })

  return (chat: Chat) => lookIn(chat, 0)
}
