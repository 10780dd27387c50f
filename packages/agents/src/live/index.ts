// Asks the hosts of the open chats what they are doing. Nothing here loads Effect or reads history.
import {
  correctionFor,
  type HostState,
  type KnownChat,
  knownChats,
  type PresentState,
  type SessionEvent,
} from "@lull/core/internal"
import { attempt, type Env, knownMachine } from "@lull/ledger/internal/append"
import { HOOKS } from "../hook/all.ts"
import type { Asked } from "../hook/hooks.ts"
import { type Note, readNote, removeNote, writeNote } from "./notes.ts"
import { agentAbove, isAlive, isAwake } from "./processes.ts"

export { payloadSoFar } from "../hook/stdin.ts"
export * from "../panes/index.ts"
export { allNotes, forgetPaneNames, type Note, readNote, removeOldNotes } from "./notes.ts"
export { isAlive, withAncestors } from "./processes.ts"

const hooksOf = (chat: KnownChat) => HOOKS.find(({ agent }) => agent === chat.agent)

function hostOf(chat: KnownChat, asked: Asked): HostState | undefined {
  const isLiving = asked.process && isAlive(asked.process)
  if (isLiving === false) return { is: "gone", since: asked.now }
  const stateOf = hooksOf(chat)?.hostState
  return attempt(() => stateOf?.(chat, isLiving ? asked : { ...asked, process: undefined }))
}

/** With no hook to note a chat's process, it is looked for while the chat works, and again if it seems gone. */
function noteOf(home: string, env: Env, chat: KnownChat): Note {
  const [note, processOf] = [readNote(home, chat), hooksOf(chat)?.processOf]
  if (!processOf || chat.is === "done" || (note.process && isAlive(note.process) !== false)) return note
  const pid = attempt(() => processOf(chat.session, env))
  const process = pid === undefined ? undefined : agentAbove(pid, chat.agent)
  if (!process?.isNamed) return note
  // The search takes a while, and a hook may have noted the chat's pane since.
  const found = { ...readNote(home, chat), process }
  writeNote(home, chat, found)
  return found
}

/**
 * The events that the ledger lacks about this machine's chats, going by their hosts. The caller stores them.
 * One that keeps asking can also learn from how a pane changes.
 */
export function askHosts(
  home: string,
  env: Env,
  state: PresentState,
  now: number,
  { keepsAsking = false } = {},
): SessionEvent[] {
  const { turns, betweenTurns, sessions, queue } = state
  if (turns.open.length + betweenTurns.length + sessions.ended.length + queue.chats.length === 0) return []
  const chats = knownChats(state, knownMachine(home) ?? "", now)
  const notes = chats.map((chat) => noteOf(home, env, chat))
  return chats.flatMap((chat, index) => {
    const { process, pane, isLeftOut } = notes[index] ?? {}
    const isShared = chats.some(
      (other, at) => other !== chat && other.is !== "done" && notes[at]?.process?.pid === process?.pid,
    )
    const host = hostOf(chat, { env, now, process, pane: keepsAsking ? pane : undefined, isShared })
    if (host?.is === "gone") removeNote(home, chat)
    else if (isLeftOut) return []
    const event = host && correctionFor(chat, host, now)
    // An agent that was killed or suspended leaves its last state behind, which is no sign of life.
    return event && (event.type !== "agent.seen" || (process && isAwake(process))) ? event : []
  })
}
