import { fieldsOf, forbidsQuestions, textOf } from "@lull/agents/internal/opencode"
import { MINUTE_MS } from "@lull/core/internal"
import { type Chat, newChat } from "./chat.ts"
import { isServe, promptOf } from "./prompts.ts"
import { type Told, translate } from "./translate.ts"

/** A long answer has no step to show that it is alive. */
const SIGN_EVERY_MS = MINUTE_MS

/** Follows the chats of one folder. `store` says whether the ledger took all that it was told. */
export function followChats(store: (chat: Chat, told: Told[]) => boolean, changed: (chat: Chat) => void) {
  const chats = new Map<string, Chat>()
  const parents = new Map<string, string>()
  /** The sessions that are taken to be those of `opencode run`, which nobody sits at. */
  const headless = new Set<string>()

  function rootOf(session: string): string {
    const parent = parents.get(session)
    return parent === undefined ? session : rootOf(parent)
  }

  function tell(chat: Chat, told: Told[], now: number) {
    const isYours = told.some((each) => "by" in each && each.by === "human")
    chat.recordedAt = now
    chat.hasGap = !store(chat, told) || (chat.hasGap && !isYours)
  }

  function close(chat: Chat) {
    chats.delete(chat.id)
    store(chat, [{ type: "session.ended" }])
  }

  function note(session: string, { parentID, permission }: Record<string, unknown>, isNew: boolean) {
    // In a terminal of your own, an older one has been taken up by hand.
    if (forbidsQuestions(permission) && (isNew || isServe(process.argv))) headless.add(session)
    if (typeof parentID !== "string") return
    parents.set(session, parentID)
    // A subagent from before a restart is prompted before its parent is named.
    chats.delete(session)
  }

  return {
    chats,
    closeAll: () => chats.forEach(close),

    prompted(session: string, message: unknown, parts: unknown, now: number, isFromRun = false) {
      if (parents.has(session)) return
      const prompt = promptOf(message, parts, now, isFromRun)
      const chat = chats.get(session) ?? newChat(session, prompt)
      chat.queued = prompt
      // The chat that you prompted last stands last.
      if (prompt.by === "human") chats.delete(session)
      chats.set(session, chat)
      if (chat.isOpen && prompt.by === "human" && !headless.has(session))
        tell(chat, [{ type: "turn.prompted" }], now)
    },

    heard(event: unknown, now: number) {
      const { type, properties } = fieldsOf(event)
      const fields = fieldsOf(properties)
      const session = textOf(fields.sessionID)
      if (session === undefined) return
      if (type === "session.created" || type === "session.updated")
        note(session, fieldsOf(fields.info), type === "session.created")
      const chat = chats.get(rootOf(session))
      if (!chat) return
      if (type === "session.deleted" && session === chat.id) return close(chat)
      if (chat.queued && headless.has(chat.id)) chat.queued = { ...chat.queued, by: "machine" }
      const told = translate(chat, session, type, fields, now)
      if (told.length > 0) tell(chat, told, now)
      else if (chat.isOpen && chat.outputAt - chat.recordedAt > SIGN_EVERY_MS)
        tell(chat, [{ type: "agent.seen" }], now)
      if (told.some((each) => "type" in each)) changed(chat)
    },
  }
}
