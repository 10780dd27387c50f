import { dirname, isAbsolute, join } from "node:path"
import { folderMatcher, type Names, remembering } from "@lull/ledger/internal/append"
import type { Edit } from "./step.ts"

/** The id of a file, or none for one in an excluded folder, which a chat elsewhere can still reach. */
export type FileId = (path: string) => string | undefined

export type Excluding = { readonly globs: readonly string[]; readonly userFolder: string }

export function fileIds(names: Names, { globs, userFolder }: Excluding): FileId {
  const isExcluded = remembering(folderMatcher(globs, userFolder))
  return (path) => (globs.length > 0 && isExcluded(dirname(path)) ? undefined : names.localFile(path))
}

export type StoredEdit = Omit<Edit, "path"> & { readonly file?: string }

export const storedEdits = (edits: readonly Edit[], fileId: FileId, cwd: string | undefined): StoredEdit[] =>
  edits.flatMap(({ path, ...lines }) => {
    if (!path) return lines
    const file = fileId(cwd && !isAbsolute(path) ? join(cwd, path) : path)
    return file === undefined ? [] : { file, ...lines }
  })
