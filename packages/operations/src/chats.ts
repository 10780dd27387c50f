// What you can do with a chat that waits on you.

import { chatEvent, goToChat, type Labels, ownChat } from "@lull/agents/internal/live"
import { type Chat, type ChatStatus, chatLabel, isSameSession } from "@lull/core/internal"
import { appendNow } from "./breaks.ts"
import type { Caller } from "./caller.ts"

type Labelled = ChatStatus & Labels

/** The chat with these ids, or with none the first in the queue. */
export function chatAmong(chats: readonly Labelled[], wanted: Chat | undefined) {
  const chat = chats.find((each) => (wanted ? isSameSession(each, wanted) : each.waitsFor !== null))
  if (!chat) throw new Error(wanted ? "That chat is no longer open." : "No chat waits on you.")
  return chat
}

/** The one chat whose label has all of these words. With no words: the chat that asks, else the first in the queue. */
export function chatCalled({ home, env }: Caller, chats: readonly Labelled[], words: readonly string[]) {
  if (words.length === 0) return ownChat(home, env, chats) ?? chatAmong(chats, undefined)
  const fits = (chat: Labelled) =>
    words.every((word) => word === chat.session || chatLabel(chat).toLowerCase().includes(word.toLowerCase()))
  const [chat, ...others] = chats.filter(fits)
  if (!chat) throw new Error(`No open chat is called "${words.join(" ")}". \`lull status\` lists them.`)
  if (others.length === 0) return chat
  throw new Error(`That fits several chats: ${[chat, ...others].map(chatLabel).join("; ")}. Add a word.`)
}

export async function goTo(caller: Caller, chat: Labelled) {
  const { home, env } = caller
  const gone = await goToChat(home, env, chat)
  if (gone.isReached) appendNow(caller, (at) => chatEvent("chat.visited", chat, at))
  return gone
}

export const dismissChat = (caller: Caller, chat: Labelled) =>
  appendNow(caller, (at) => chatEvent("chat.dismissed", chat, at))

export const muteChat = (caller: Caller, chat: Labelled, isOn: boolean) =>
  appendNow(caller, (at) => (isOn ? chatEvent("chat.muted", chat, at) : chatEvent("chat.unmuted", chat, at)))
