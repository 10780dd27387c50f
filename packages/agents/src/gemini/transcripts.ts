import { readdirSync, readFileSync } from "node:fs"
import { join, sep } from "node:path"
import { attempt } from "@lull/ledger/internal/append"
import { lineSource } from "../history/line-source.ts"
import { type Env, inHome } from "../history/source.ts"
import { GeminiReader, type GeminiState } from "./reader.ts"

const tmpFolders = (env: Env) =>
  (env.GEMINI_CLI_HOME ? [join(env.GEMINI_CLI_HOME, ".gemini")] : inHome(env, ".gemini")).map((root) =>
    join(root, "tmp"),
  )

const projectsIn = (tmp: string) => attempt(() => readdirSync(tmp).map((project) => join(tmp, project)))

/** A chat names its folder only by a hash, but newer versions note the path beside `chats`. */
const rootOf = (project: string) => attempt(() => readFileSync(join(project, ".project_root"), "utf8").trim())

function folderOf(chat: string): string | undefined {
  const chats = chat.lastIndexOf(`${sep}chats${sep}`)
  return chats < 0 ? undefined : rootOf(chat.slice(0, chats))
}

export const geminiTranscripts = lineSource<GeminiState>({
  agent: "gemini",
  version: 2,
  // Only `chats`: beside it are large checkpoints and tools. If `tmp` cannot be listed, the search tells why.
  discover: (env) =>
    tmpFolders(env).flatMap((tmp) => projectsIn(tmp)?.map((project) => join(project, "chats")) ?? [tmp]),
  // A newer version copies a project's older chats, and leaves the originals with no note.
  knownFolders: (env) =>
    tmpFolders(env)
      .flatMap((tmp) => projectsIn(tmp) ?? [])
      .flatMap((project) => rootOf(project) ?? []),
  endings: [".json", ".jsonl"],
  usualPath: /chats[/\\]session-[^/\\]+$/,
  startOf: ({ sessionId, projectHash, startTime }) => (sessionId && projectHash ? startTime : undefined),
  reader: (log, saved, path) => new GeminiReader(log, folderOf(path), saved),
})
