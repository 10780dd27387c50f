import { DAY_MS, isRecord, parseJson } from "@lull/core/internal"
import type { Database } from "../history/database.ts"
import { UnknownShape } from "../import/failures.ts"
import { MAX_LINE_BYTES } from "../lines/lines.ts"
import { fieldsOf, textOf } from "../steps/step.ts"
import { type Fields, forbidsQuestions, messageFrom, rootOf, type Store, timeOf } from "./store.ts"
import { messagesIn } from "./version-2.ts"

/** A prompt touches its session, and the work that follows need not. No turn takes longer than this. */
const LONGEST_TURN_MS = 2 * DAY_MS

/** SQLite tells the size without reading the record, and one that is too large counts as broken. */
const DATA = `CASE WHEN octet_length(data) <= ${MAX_LINE_BYTES} THEN data END AS data`

const parsed = (text: unknown) => parseJson(textOf(text) ?? "")

/** The queries of one version's tables, which give nothing if it has never run. Their columns differ within a version too. */
function tablesOf({ query, has }: Database, sessions: string, messages: string, order: string) {
  const isThere = has(sessions) && has(messages)
  const ask = (sql: string): ReturnType<Database["query"]> => (isThere ? query(sql) : () => [])
  return {
    isThere,
    ask,
    changed: ask(`SELECT id, time_created FROM ${sessions} WHERE time_updated >= ? AND EXISTS
      (SELECT 1 FROM ${messages} WHERE session_id = ${sessions}.id AND ${messages}.time_updated >= ?)`),
    session: ask(`SELECT * FROM ${sessions} WHERE id = ?`),
    messages: (columns: string) =>
      ask(
        `SELECT id, time_created, time_updated, ${columns} FROM ${messages} WHERE session_id = ? ORDER BY ${order}`,
      ),
  }
}

/**
 * Every query is short and indexed, so that OpenCode's log can be emptied meanwhile. Version 2 copies the chats of
 * version 1 into tables of its own. A message that is in both is read from the older, and so keeps its steps' ids.
 */
export function databaseStore(database: Database, agent: string): Store {
  const first = tablesOf(database, "session", "message", "time_created, id")
  const second = tablesOf(database, "session_v2", "session_message", "seq")
  const [firstMessages, secondMessages] = [first.messages(DATA), second.messages(`type, ${DATA}`)]
  const firstParts = first.ask(`SELECT id, ${DATA} FROM part WHERE message_id = ? ORDER BY id`)
  const rowOf = (id: string) => first.session(id)[0] ?? second.session(id)[0] ?? {}
  /** Those of the session whose messages were asked for last. */
  let secondParts = new Map<string, Fields[]>()

  return {
    check() {
      if (!first.isThere && !second.isThere) throw new UnknownShape(agent)
    },
    *sessions(since) {
      const changed = [first, second]
        .flatMap((tables) => tables.changed(since - LONGEST_TURN_MS, since))
        .sort(
          (a, b) => Number(a.time_created) - Number(b.time_created) || (String(a.id) < String(b.id) ? -1 : 1),
        )
      for (const id of new Set(changed.map((row) => String(row.id)))) {
        const { directory, time_created, permission } = rowOf(id)
        yield {
          id,
          root: rootOf(id, (each) => textOf(rowOf(each).parent_id)),
          folder: textOf(directory),
          createdAt: timeOf(time_created) ?? 0,
          isHeadless: forbidsQuestions(parsed(permission)),
        }
      }
    },
    messages(id) {
      const older = firstMessages(id)
      const known = new Set(older.flatMap((row) => [row.id, row.time_created]))
      const rows = secondMessages(id)
        .filter((row) => !known.has(row.id) && !known.has(row.time_created))
        .map((row) => ({
          id: String(row.id),
          type: row.type,
          changedAt: row.time_updated,
          data: fieldsOf(parsed(row.data)),
        }))
      const { messages, parts } = messagesIn(rows)
      secondParts = parts
      const all = [
        ...older.map((row) => messageFrom(row.id, parsed(row.data), row.time_updated)),
        ...messages,
      ]
      return older.length > 0 && rows.length > 0
        ? all.sort((a, b) => (a?.createdAt ?? 0) - (b?.createdAt ?? 0))
        : all
    },
    parts: (message) =>
      secondParts.get(message) ??
      firstParts(message).map(({ id, data }) => {
        const part = parsed(data)
        return isRecord(part) ? { ...part, id } : undefined
      }),
    close: database.close,
  }
}
