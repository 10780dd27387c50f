import { readdirSync, readFileSync, statSync } from "node:fs"
import { join, sep } from "node:path"
import { isRecord, messageOf, type OutdoorTask, taskNamed } from "@lull/core/internal"
import { MAX_PHOTO_BYTES, PHOTO_TOO_LARGE, photoProblem } from "@lull/verifier"

export type Expected = "passed" | "refused"
export type SortedFile = {
  /** Within the folder. */
  readonly file: string
  readonly expected: Expected | undefined
  readonly task: OutdoorTask | undefined
}

const FOLDERS = new Map<string, Expected>([
  ["pass", "passed"],
  ["passed", "passed"],
  ["refuse", "refused"],
  ["refused", "refused"],
  ["fail", "refused"],
])
const CAUSES = new Map<unknown, string>([
  ["ENOENT", "It does not exist."],
  ["ENOTDIR", "It is not a folder."],
  ["EACCES", "You may not read it."],
])
/** What file managers leave beside photos. */
const CLUTTER = /^(\..*|thumbs\.db|desktop\.ini)$/i

export const causeOf = (error: unknown) => (isRecord(error) && CAUSES.get(error.code)) || messageOf(error)

/** The photo, or why it cannot be judged. */
export function readPhoto(path: string): Uint8Array | string {
  try {
    const stats = statSync(path)
    if (stats.isDirectory()) return "It is a folder. To score a folder, use --eval."
    if (stats.size > MAX_PHOTO_BYTES) return PHOTO_TOO_LARGE
    const photo = readFileSync(path)
    return photoProblem(photo) ?? photo
  } catch (error) {
    return causeOf(error)
  }
}

/** The first folder on a file's path is the right answer, and a later one may be a task's id. */
export const sortedFiles = (folder: string): SortedFile[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => !file.split(sep).some((name) => CLUTTER.test(name)))
    .filter((file) => !statSync(join(folder, file), { throwIfNoEntry: false })?.isDirectory())
    .sort()
    .map((file) => {
      const [answer = "", ...inner] = file.toLowerCase().split(sep).slice(0, -1)
      return { file, expected: FOLDERS.get(answer), task: inner.map(taskNamed).find(Boolean) }
    })
