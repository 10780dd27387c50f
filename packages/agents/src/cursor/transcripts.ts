import { existsSync } from "node:fs"
import { basename, dirname, join } from "node:path"
import { appFolders } from "../history/places.ts"
import type { TranscriptSource } from "../history/source.ts"
import { readChats } from "./chats.ts"
import { timerSource } from "./timer-source.ts"

const DATABASE = "state.vscdb"

/** Each workspace has one of the same name, and so does every editor of VS Code's family. */
const isCursors = (path: string) =>
  basename(path) === DATABASE &&
  !/workspaceStorage$/.test(dirname(dirname(path))) &&
  !/[/\\](Code[^/\\]*|VSCodium)[/\\]User[/\\]/.test(path)

export const cursorTranscripts: TranscriptSource = {
  version: 1,
  discover: (env) => [
    ...timerSource.discover(env),
    ...appFolders(env, "Cursor")
      .map((app) => join(app, "User", "globalStorage", DATABASE))
      .filter((path) => existsSync(path)),
  ],
  endings: [...timerSource.endings, DATABASE],
  owns: (file, tools) => isCursors(file.path) || timerSource.owns?.(file, tools) === true,
  mayOverlap: true,
  // A database is rewritten in place, so its size tells only roughly how much is new.
  bytesBehind: (file, { sizeBytes }) => (isCursors(file.path) ? Math.min(file.sizeBytes, sizeBytes) : 0),
  read: (file, position, tools) =>
    (isCursors(file.path) ? readChats : timerSource.read)(file, position, tools),
}
