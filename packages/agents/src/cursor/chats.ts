// The turns in Cursor's database. Its position is a time: the start of the oldest turn that may still change.
import { DAY_MS, hashId, MINUTE_MS, type Outcome } from "@lull/core/internal"
import { timeIn } from "../history/plain-reader.ts"
import { Recorder } from "../history/recorder.ts"
import { type Found, originAmong, type Piece, type Position, type Tools } from "../history/source.ts"
import { UnknownShape } from "../import/failures.ts"
import { stepId } from "../steps/ids.ts"
import { stepsNamed } from "../steps/named.ts"
import { fieldsOf, textOf } from "../steps/step.ts"
import { type Bubble, type Chat, openChats } from "./database.ts"

/** The database can lag behind the agent. */
const LAG_MS = 5 * MINUTE_MS
/** A chat's `status` is not to be trusted while it works, so a turn that shows no last word ends by silence. */
const QUIET_MS = 10 * MINUTE_MS

const stepOf = stepsNamed({
  shell: ["run_terminal_cmd", "run_terminal_command_v2"],
  read: [
    "read_file",
    "read_file_v2",
    "list_dir",
    "list_dir_v2",
    "grep",
    "ripgrep_raw_search",
    "codebase_search",
    "glob_file_search",
  ],
  edit: ["edit_file", "edit_file_v2", "search_replace", "write", "apply_patch"],
})

type Turn = { readonly prompt: Bubble; readonly from: number; readonly replies: readonly Bubble[] }

/** A wait that was stored as begun, as a hash and a time. Only the next reading can see that it is over. */
type Waits = Map<string, number>
const waitsIn = (sealed = ""): Waits =>
  new Map(Array.from(sealed.matchAll(/(\w+)@(\d+)/g), ([, key = "", at]) => [key, Number(at)]))

/** The last turns, back to the first that began before `since`. Old versions gave messages no time. */
function turnsOf(chat: Chat, since: number, bubbleOf: (chat: Chat, id: string) => Bubble): Turn[] {
  const turns: Turn[] = []
  let replies: Bubble[] = []
  for (const id of chat.bubbleIds.toReversed()) {
    const bubble = bubbleOf(chat, id)
    if (!bubble.isPrompt) replies.push(bubble)
    else {
      replies.reverse()
      const from = bubble.from ?? replies.find((each) => each.from)?.from
      if (from !== undefined) turns.push({ prompt: bubble, from, replies })
      if (from !== undefined && from < since) break
      replies = []
    }
  }
  return turns.reverse()
}

function recordReply(log: Recorder, chat: Chat, { prompt, from }: Turn, { id, to, fields }: Bubble) {
  const at = (typeof fields.turnMs === "number" && timeIn(from + fields.turnMs)) || to
  if (at === undefined) return
  const [tool, { inputTokens, outputTokens }] = [textOf(fields.tool), fieldsOf(fields.tokens)]
  const action =
    tool === undefined
      ? fields.thoughtMs
        ? "thought"
        : "response"
      : fields.toolStatus === "error"
        ? "tool-failure"
        : stepOf(tool, () => undefined).action
  log.act(stepId(id), at, { action })
  log.use(id, at, { model: fields.model ?? prompt.fields.model ?? chat.model, inputTokens, outputTokens })
}

function recordChat(
  log: Recorder,
  chat: Chat,
  turns: readonly Turn[],
  before: Waits,
  waits: Waits,
  now: number,
) {
  for (const [index, turn] of turns.entries()) {
    const [last, next] = [turn.replies.at(-1), turns[index + 1]]
    // A copy of a chat has its messages' ids, and so adds no turn.
    log.open(turn.prompt.id, turn.from, { by: "human", waitsUnknown: true })
    for (const reply of turn.replies) recordReply(log, chat, turn, reply)
    const endsAt = log.span?.to
    const isWaiting = chat.isPending && !next && endsAt !== undefined && now - endsAt < DAY_MS
    for (const [at, bubble] of turn.replies.entries()) {
      const key = hashId(bubble.id)
      const since = before.get(key)
      if (isWaiting && bubble === last) {
        waits.set(key, since ?? endsAt + 1)
        log.block(key, since ?? endsAt + 1, "permission", "measured")
      } else if (since !== undefined) {
        const answeredAt = Math.min(turn.replies[at + 1]?.from ?? next?.from ?? now, now)
        log.resume(key, log.work(Math.max(answeredAt, since + 1)), "permission", "measured")
      }
    }
    const hasLastWord = last !== undefined && !last.fields.tool && !last.fields.thoughtMs
    const outcome: Outcome =
      !next && chat.status === "aborted" ? "interrupted" : hasLastWord || !next ? "done" : "unknown"
    // Not `close`: a reading that took this turn for the last must give its end the same id.
    const isSure = next !== undefined || (chat.status === "completed" && hasLastWord)
    if (!isWaiting) log.mayEnd({ outcome, afterMs: isSure ? 0 : QUIET_MS, ...(!next && { isUnsure: true }) })
    log.settle()
    log.settleTokens(isSure)
  }
}

export function* readChats(file: Found, position: Position | undefined, tools: Tools): Generator<Piece> {
  const [since, before, waits]: [number, Waits, Waits] = [
    position?.readTo ?? 0,
    waitsIn(position?.sealed),
    new Map(),
  ]
  const database = openChats(file.path, tools)
  let readTo = Math.floor(Math.min(tools.now, file.changedAt)) - LAG_MS
  let [settlesAt, hasMessages, hasTurns] = [Infinity, false, false]
  try {
    for (const chat of database.chats(since)) {
      const turns = turnsOf(chat, since, database.bubble)
      hasMessages ||= chat.bubbleIds.length > 0
      const last = turns.at(-1)
      if (!last) continue
      hasTurns = true
      const log = new Recorder("cursor", tools)
      log.begin(chat.id, originAmong(chat.folders(turns[0]?.prompt)))
      recordChat(log, chat, turns, before, waits, tools.now)
      const isOpen = !log.state.turn?.wasEnded || log.settlesAt !== undefined
      if (isOpen && tools.now - (log.span?.to ?? last.from) < DAY_MS)
        readTo = Math.min(readTo, last.from - LAG_MS)
      settlesAt = Math.min(settlesAt, log.settlesAt ?? Infinity)
      yield { ...log.take(), covers: log.covers(), bytesRead: 0, skippedLines: 0 }
    }
  } finally {
    database.close()
  }
  if (since === 0 && hasMessages && !hasTurns) throw new UnknownShape("cursor")
  const { sizeBytes } = file
  const sealed = Array.from(waits, ([key, at]) => `${key}@${at}`).join()
  yield {
    events: [],
    bytesRead: sizeBytes - Math.min(sizeBytes, position?.sizeBytes ?? 0),
    skippedLines: 0,
    position: {
      sizeBytes,
      readTo: Math.max(readTo, 1),
      sealed,
      settlesAt: settlesAt < Infinity ? settlesAt : undefined,
    },
  }
}
