// Where programs keep their files.
import { existsSync, readFileSync } from "node:fs"
import { dirname, join, resolve } from "node:path"
import { fileURLToPath } from "node:url"
import { parseJson } from "@lull/core/internal"
import { attempt, decodeText, entriesOf, readSmallFile } from "@lull/ledger/internal/append"
import { parse } from "jsonc-parser"
import { fieldsOf } from "../steps/step.ts"
import { listOf } from "./plain-reader.ts"
import { type Env, inHome } from "./source.ts"

export const isDatabase = (path: string) => /\.(db|vscdb)$/.test(path)

/** The data folders that a desktop program has, by the customs of Linux, macOS and Windows. */
export function appFolders(env: Env, app: string): string[] {
  const roots = [
    env.XDG_CONFIG_HOME,
    env.APPDATA,
    ...inHome(env, ".config"),
    ...inHome(env, "Library", "Application Support"),
  ]
  return [...new Set(roots)]
    .flatMap((root) => (root ? join(root, app) : []))
    .filter((each) => existsSync(each))
}

/** The paths in a folder. If it cannot be listed there are none. */
export const pathsIn = (folder: string) =>
  attempt(() => entriesOf(folder).map((name) => join(folder, name))) ?? []

/** The fields of a small file that stands beside a transcript, if it has any. */
export const documentAt = (path: string) =>
  fieldsOf(parseJson(attempt(() => decodeText(readFileSync(path))) ?? ""))

export const pathOfUrl = (url: unknown) => attempt(() => fileURLToPath(String(url)))

/** The folders of a window that an editor notes in `workspaceStorage`. A `.code-workspace` file lists several. */
export function workspaceFolders(storage: string): string[] {
  const { folder, workspace } = documentAt(join(storage, "workspace.json"))
  const file = pathOfUrl(workspace)
  if (!file) return [folder].flatMap((url) => pathOfUrl(url) ?? [])
  const { folders } = fieldsOf(attempt(() => parse(decodeText(readSmallFile(file)))))
  return listOf(folders).flatMap(({ path, uri }) =>
    typeof path === "string" ? resolve(dirname(file), path) : (pathOfUrl(uri) ?? []),
  )
}
