import { dirname, isAbsolute, join } from "node:path"
import type { Edit } from "./step.ts"

export type LocatedEdit = Omit<Edit, "path"> & {
  readonly file?: string
  /** The file's folder, which is never stored. A chat elsewhere can still edit in an excluded one. */
  readonly editedIn?: string
}

export const locatedEdits = (
  edits: readonly Edit[],
  fileId: (path: string) => string,
  cwd: string | undefined,
) =>
  edits.map(({ path, ...lines }): LocatedEdit => {
    if (!path) return lines
    const whole = cwd && !isAbsolute(path) ? join(cwd, path) : path
    return { file: fileId(whole), ...lines, ...(isAbsolute(whole) && { editedIn: dirname(whole) }) }
  })
