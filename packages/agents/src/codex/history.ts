import { join } from "node:path"
import { type History, inHome } from "../history/history.ts"
import { CodexReader } from "./transcript.ts"

export const codexHistory: History = {
  folders: (env) =>
    (env.CODEX_HOME ? [env.CODEX_HOME] : inHome(env, ".codex")).flatMap((root) => [
      join(root, "sessions"),
      join(root, "archived_sessions"),
    ]),
  endings: [".jsonl", ".jsonl.zst"],
  startOf: ({ type, payload, timestamp }) => (type === "session_meta" && payload ? timestamp : undefined),
  reader: (log) => new CodexReader(log),
}
