import { join } from "node:path"
import { type History, inHome } from "../history/history.ts"
import { ClaudeReader } from "./transcript.ts"

export const claudeHistory: History = {
  folders: (env) =>
    [
      // Some tools set several, with commas between them.
      ...new Set([env.CLAUDE_CONFIG_DIR ?? "", ...(env.CLAUDE_CONFIG_DIR?.split(",") ?? [])]),
      ...inHome(env, ".claude"),
      ...inHome(env, ".config", "claude"),
    ].flatMap((root) => (root.trim() ? [join(root.trim(), "projects")] : [])),
  endings: [".jsonl"],
  startOf: ({ uuid, sessionId, timestamp }) => (uuid && sessionId ? timestamp : undefined),
  reader: (log) => new ClaudeReader(log),
}
