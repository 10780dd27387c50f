// Cursor's `state.vscdb`, which is not documented: any field may be missing. SQLite picks out the few that are
// wanted, so no message's text is loaded. The `ItemTable` of this file holds log-in tokens, and is never read.
import { dirname, join } from "node:path"
import { parseJson } from "@lull/core/internal"
import { attempt } from "@lull/ledger/internal/append"
import { databaseAt } from "../history/database.ts"
import { pathOfUrl, pathsIn, workspaceFolders } from "../history/places.ts"
import { type Fields, listOf, timeIn } from "../history/plain-reader.ts"
import type { Tools } from "../history/source.ts"
import { UnknownShape } from "../import/failures.ts"
import { fieldsOf, textOf } from "../steps/step.ts"

/** An object of these fields of a row's JSON, or null if the row holds none. */
function picked(paths: Record<string, string>): string {
  const fields = Object.entries(paths).map(([name, path]) => `'${name}', CAST(value AS TEXT) -> '$.${path}'`)
  return `CASE WHEN json_valid(CAST(value AS TEXT)) THEN json_object(${fields.join(", ")}) END AS picked`
}

const WORKSPACE = { workspace: "workspaceIdentifier" }
const CHAT = picked({
  ...WORKSPACE,
  order: "fullConversationHeadersOnly",
  status: "status",
  model: "modelConfig.modelName",
  parent: "subagentInfo.parentComposerId",
  isPending: "hasBlockingPendingActions",
})
const BUBBLE = picked({
  type: "type",
  createdAt: "createdAt",
  startedAt: "startedAtMs",
  completedAt: "completedAtMs",
  timing: "timingInfo",
  turnMs: "turnDurationMs",
  tool: "toolFormerData.name",
  toolStatus: "toolFormerData.status",
  thoughtMs: "thinkingDurationMs",
  model: "modelInfo.modelName",
  tokens: "tokenCount",
  workspaceUrls: "workspaceUris",
})

const PROMPT = 1
/** Some of `timingInfo` counts from the window's start, and not from 1970. */
const EARLIEST = Date.UTC(2020, 0)

export type Bubble = {
  readonly id: string
  readonly isPrompt: boolean
  readonly from: number | undefined
  readonly to: number | undefined
  readonly fields: Fields
}

export type Chat = {
  readonly id: string
  readonly bubbleIds: readonly string[]
  readonly status: unknown
  readonly model: unknown
  /** It waits for your approval. */
  readonly isPending: boolean
  readonly folders: (prompt: Bubble | undefined) => readonly string[]
}

const fieldsIn = (row: Fields | undefined) => fieldsOf(parseJson(textOf(row?.picked) ?? ""))
const firstTime = (...values: unknown[]) => values.map(timeIn).find((at) => at !== undefined && at > EARLIEST)

function bubbleOf(id: string, fields: Fields): Bubble {
  const { clientRpcSendTime, clientStartTime, clientEndTime, clientSettleTime } = fieldsOf(fields.timing)
  const from = firstTime(fields.createdAt, fields.startedAt, clientRpcSendTime, clientStartTime)
  const to = firstTime(fields.completedAt, clientEndTime, clientSettleTime) ?? from
  return { id, isPrompt: fields.type === PROMPT, from, to, fields }
}

/** Older versions note a chat only in its workspace's own database, under this one key. */
function foldersByChat(storage: string, tools: Tools): Map<unknown, string[]> {
  const pairs = pathsIn(storage).flatMap((workspace) => {
    const folders = workspaceFolders(workspace)
    const database = folders.length > 0 && attempt(() => databaseAt(join(workspace, "state.vscdb"), tools))
    if (!database) return []
    const sql = `SELECT ${picked({ chats: "allComposers" })} FROM ItemTable WHERE key = 'composer.composerData'`
    const rows = attempt(() => database.query(sql)())
    database.close()
    return listOf(fieldsIn(rows?.[0]).chats).map(({ composerId }) => [composerId, folders] as const)
  })
  return new Map(pairs)
}

export function openChats(path: string, tools: Tools) {
  const { query, has, close } = databaseAt(path, tools)
  const storage = join(dirname(path), "..", "workspaceStorage")
  const [chatRow, bubbleRow] = [CHAT, BUBBLE].map((fields) =>
    query(`SELECT ${fields} FROM cursorDiskKV WHERE key = ?`),
  )
  const changedRows = query(`SELECT substr(key, 14) AS id FROM cursorDiskKV
    WHERE key >= 'composerData:' AND key < 'composerData;' AND (? = 0 OR CASE WHEN json_valid(CAST(value AS TEXT))
    THEN coalesce(CAST(value AS TEXT) ->> '$.lastUpdatedAt', CAST(value AS TEXT) ->> '$.createdAt') END >= ?)`)
  // Newer versions list the chats in a small table. Its columns differ from version to version.
  const headerRows = query("SELECT * FROM composerHeaders")
  let olderFolders: Map<unknown, string[]> | undefined

  function chatOf(id: string, header: Fields = {}): Chat[] {
    const fields = fieldsIn(chatRow?.(`composerData:${id}`)[0])
    const listed = fieldsOf(
      parseJson(String(header.value instanceof Uint8Array ? Buffer.from(header.value) : header.value)),
    )
    if (header.isSubagent === 1 || fields.parent) return []
    const workspace = fieldsOf(listed.workspaceIdentifier ?? fields.workspace)
    const workspaceId = textOf(header.workspaceId ?? workspace.id)
    function folders(prompt: Bubble | undefined) {
      const { fsPath, path } = fieldsOf(workspace.uri)
      const urls = prompt?.fields.workspaceUrls
      const named = [
        textOf(fsPath ?? path),
        ...(workspaceId ? workspaceFolders(join(storage, workspaceId)) : []),
        ...(Array.isArray(urls) ? urls.map(pathOfUrl) : []),
      ].flatMap((folder) => folder || [])
      if (named.length > 0) return [...new Set(named)]
      olderFolders ??= foldersByChat(storage, tools)
      return olderFolders.get(id) ?? []
    }
    const bubbleIds = listOf(fields.order).flatMap(({ bubbleId }) => textOf(bubbleId) ?? [])
    const isPending = (listed.hasBlockingPendingActions ?? fields.isPending) === true
    return [{ id, bubbleIds, status: fields.status, model: fields.model, isPending, folders }]
  }

  return {
    /** Those that were prompted or have changed since then. */
    *chats(since: number): Generator<Chat> {
      if (!has("cursorDiskKV")) throw new UnknownShape("cursor")
      const headers = new Map(
        (has("composerHeaders") ? headerRows() : []).map((row) => [String(row.composerId), row]),
      )
      const ids =
        since > 0 && headers.size > 0
          ? [...headers].flatMap(([id, row]) =>
              (timeIn(row.lastUpdatedAt) ?? Infinity) >= since ? [id] : [],
            )
          : changedRows(since, since).map(({ id }) => String(id))
      for (const id of ids) yield* chatOf(id, headers.get(id))
    },
    bubble: (chat: Chat, id: string) => bubbleOf(id, fieldsIn(bubbleRow?.(`bubbleId:${chat.id}:${id}`)[0])),
    close,
  }
}
