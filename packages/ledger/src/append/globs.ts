import { dirname, resolve } from "node:path"
import picomatch from "picomatch/posix.js"
import { locate, real } from "./repository.ts"

const withSlashes = (path: string) => path.replaceAll("\\", "/").replace(/(.)\/+$/, "$1")

/** `~` is the user's folder, and a glob that is not absolute may begin anywhere. */
function patternsOf(glob: string, userFolder: string): string[] {
  const pattern = withSlashes(glob.trim().replace(/^~(?=$|[\\/])/, () => userFolder))
  // A folder that is named outright may be reached through a link.
  return /^(\/|\w:|\*\*)/.test(pattern)
    ? [pattern, withSlashes(real(pattern))]
    : [`**/${pattern.replace(/^\.\//, "")}`]
}

function withParents(path: string): string[] {
  return dirname(path) === path ? [path] : [path, ...withParents(dirname(path))]
}

/** Whether a folder is in one that a glob names, by any link or as a worktree of it. Case never matters. */
export function folderMatcher(globs: readonly string[], userFolder: string): (folder: string) => boolean {
  if (globs.length === 0) return () => false
  const matches = picomatch(
    globs.flatMap((glob) => patternsOf(glob, userFolder)),
    { dot: true, nocase: true },
  )
  return (folder) =>
    [folder, real(resolve(folder)), locate(folder).root]
      .flatMap((path) => withParents(withSlashes(path)))
      .some((path) => matches(path))
}
