import { join } from "node:path"
import { attempt, entriesOf } from "@lull/ledger/internal/append"
import { lineSource } from "../history/line-source.ts"
import { appFolders } from "../history/places.ts"
import { PlainReader, type PlainState } from "../history/plain-reader.ts"
import { rootsOf } from "../history/source.ts"
import { CLI_LOG } from "./cli-log.ts"
import { editorChatReader } from "./editor-chat.ts"

const isEditorChat = (path: string) =>
  /[/\\](chatSessions|emptyWindowChatSessions)[/\\][^/\\]+\.jsonl?$/.test(path)

/** Only these folders: beside them are other extensions' large files. The search tells of a folder that cannot be listed. */
function chatFolders(user: string): string[] {
  const workspaces = join(user, "workspaceStorage")
  const chats = attempt(() => entriesOf(workspaces).map((name) => join(workspaces, name, "chatSessions")))
  return [join(user, "globalStorage", "emptyWindowChatSessions"), ...(chats ?? [workspaces])]
}

export const copilotTranscripts = lineSource<PlainState | undefined>({
  agent: "copilot",
  version: 2,
  discover: (env) => [
    ...rootsOf(env, "COPILOT_HOME", ".copilot").map((root) => join(root, "session-state")),
    ...["Code", "Code - Insiders", "VSCodium"]
      .flatMap((editor) => appFolders(env, editor))
      .flatMap((folder) => chatFolders(join(folder, "User"))),
  ],
  endings: [".jsonl", ".json"],
  owns: ({ path }) => isEditorChat(path),
  usualPath: /session-state[/\\][^/\\]+[/\\]events\.jsonl$/,
  startOf: ({ type, timestamp }) => (type === "session.start" ? timestamp : undefined),
  reader: (log, saved, path) =>
    isEditorChat(path) ? editorChatReader(log, log.hasSession, path) : new PlainReader(log, CLI_LOG, saved),
})
