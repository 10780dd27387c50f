import { join } from "node:path"
import { lineSource } from "../history/line-source.ts"
import { inHome, originAmong } from "../history/source.ts"
import { desktopFoldersOf, desktopPlaces } from "./desktop.ts"
import { ClaudeReader, type ClaudeState } from "./reader.ts"

export const claudeTranscripts = lineSource<ClaudeState>({
  agent: "claude",
  version: 2,
  discover: (env) => [
    ...[
      // Some tools set several, with commas between them.
      ...new Set([env.CLAUDE_CONFIG_DIR ?? "", ...(env.CLAUDE_CONFIG_DIR?.split(",") ?? [])]),
      ...inHome(env, ".claude"),
      ...inHome(env, ".config", "claude"),
    ].flatMap((root) => (root.trim() ? [join(root.trim(), "projects")] : [])),
    ...desktopPlaces(env),
  ],
  endings: [".jsonl"],
  // Qwen Code's records look the same, but for their `parts`.
  startOf: ({ uuid, sessionId, timestamp, message }) =>
    uuid && sessionId && !message?.parts ? timestamp : undefined,
  usualPath: /projects[/\\][^/\\]+[/\\][\da-f-]{36}\.jsonl$/,
  isAside: ({ type, sessionId }) => sessionId !== undefined || /^(summary|file-history-)/.test(type ?? ""),
  reader(log, saved, path) {
    const folders = desktopFoldersOf(path)
    if (folders.length > 0) log.begin(undefined, originAmong(folders))
    return new ClaudeReader(log, saved)
  },
})
