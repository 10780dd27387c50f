import picomatch from "picomatch/posix.js"
import type { Uri } from "vscode"
import type { Api } from "./scope.ts"

/** Not output channels, diffs of old versions, input boxes or unsaved scratch documents. */
const FILE_SCHEMES = new Set(["file", "vscode-remote", "vscode-notebook-cell"])

/** A glob may begin at any depth, and takes in all that is under a folder that it names. */
function matcherOf(globs: readonly string[]) {
  const patterns = globs.flatMap((glob) => {
    const trimmed = glob.trim().replaceAll("\\", "/")
    const pattern = `**/${trimmed.replace(/^\.?\/|\/+$/g, "")}`
    return [pattern, `${pattern}/**`]
  })
  return picomatch(patterns, { dot: true, nocase: true })
}

/** Globs apply below the workspace folder, so a project that lives in `~/build` is still seen. */
export function fileFilter(api: Api, ignoreFiles: () => readonly string[]): (uri: Uri) => boolean {
  let compiled: { readonly globs: readonly string[]; readonly matches: (path: string) => boolean } | undefined
  return (uri) => {
    if (!FILE_SCHEMES.has(uri.scheme)) return false
    const globs = ignoreFiles()
    if (compiled?.globs !== globs) compiled = { globs, matches: matcherOf(globs) }
    const root = api.workspace.getWorkspaceFolder(uri)?.uri.path ?? ""
    return !compiled.matches(uri.path.slice(root.length).replace(/^\//, ""))
  }
}
