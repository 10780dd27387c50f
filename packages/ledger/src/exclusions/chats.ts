// `chats.jsonl` can grow long, so it is a file apart, which no hook reads.
import {
  type Arrival,
  type ChatsLine,
  type Exclusions,
  type Filed,
  groupBy,
  isChatsLine,
  type Withheld,
  withheldIn,
} from "@lull/core/internal"
import { appendTo, linesIn } from "../append/exclusions.ts"

const KIND = "chats"
/** So that a line stays short enough for any reader. */
const CHATS_A_LINE = 1_000

export const chatLines = (home: string): Filed<ChatsLine>[] => linesIn(home, KIND, isChatsLine)

/** All that decides which events may come in. */
export const arrivalIn = (home: string, exclusions: Exclusions, now: number): Arrival => ({
  exclusions,
  withheld: groupBy(withheldIn(exclusions.lines.length > 0 ? chatLines(home) : []), ({ session }) => session),
  now,
})

/** The same for chats that can share a line. */
const lineKeyOf = ({ folder, project, stamped }: Withheld) => `${folder} ${project} ${stamped}`

const keyOf = (chat: Withheld) => `${chat.machine} ${chat.session} ${lineKeyOf(chat)}`

/** Notes, once, that something of these chats was left out on their machine. */
export function withhold(home: string, chats: readonly Withheld[]): void {
  if (chats.length === 0) return
  const known = new Set(withheldIn(chatLines(home)).map(keyOf))
  const fresh = chats.filter((chat) => known.size < known.add(keyOf(chat)).size)
  for (const [machine, ofMachine] of groupBy(fresh, (chat) => chat.machine)) {
    const lines: ChatsLine[] = []
    for (const alike of groupBy(ofMachine, lineKeyOf).values()) {
      const [sessions, { folder, project, stamped } = {}] = [alike.map(({ session }) => session), alike[0]]
      while (sessions.length > 0)
        lines.push({
          type: "chats.withheld",
          sessions: sessions.splice(0, CHATS_A_LINE),
          folder,
          project,
          stamped,
        })
    }
    appendTo(home, KIND, lines, machine)
  }
}
