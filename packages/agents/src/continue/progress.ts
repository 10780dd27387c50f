import { readFileSync } from "node:fs"
import { resolve } from "node:path"
import { hashId } from "@lull/core/internal"
import { locate, type Names } from "@lull/ledger/internal/append"
import { MAX_FILE_BYTES, statOfFile } from "./files.ts"
import { headOf } from "./git.ts"

function stampOf(path: string): string {
  const stat = statOfFile(path)
  if (!stat) return "none"
  const content = stat.size <= MAX_FILE_BYTES ? hashId(readFileSync(path, "latin1")) : ""
  return `${stat.mtimeMs} ${stat.size} ${content}`
}

/** Differs once a watched file has changed, in content or in time, or a commit has been made. */
export function markOf(folder: string, watched: readonly string[], names: Names): string {
  const { worktree } = locate(folder)
  const paths = new Set(watched.flatMap((name) => [resolve(folder, name), resolve(worktree, name)]))
  return names.file([headOf(worktree), ...[...paths].map(stampOf)].join("\n"))
}
