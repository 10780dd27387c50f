import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  writeFileSync,
} from "node:fs"
import { homedir } from "node:os"
import { dirname, join } from "node:path"
import { fileURLToPath } from "node:url"

export const root = fileURLToPath(new URL("../..", import.meta.url))

/** A new folder inside the test file's throw-away home, removed with it. */
export const tempDir = () => realpathSync(mkdtempSync(join(homedir(), "t-")))

export function write(path, content) {
  mkdirSync(dirname(path), { recursive: true })
  writeFileSync(path, content)
  return path
}

export const jsonLines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("")

export const filesUnder = (dir) =>
  readdirSync(dir, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()

/** The names and contents of all files under a folder, as one text. */
export const textUnder = (dir) =>
  filesUnder(dir)
    .map((path) => `${path}\n${readFileSync(path, "utf8")}`)
    .join("\n")

/** The path of real data that is kept beside the repository, or null, with a notice, where it is missing. */
export function sharedData(name) {
  const path = join(root, "../shared/data", name)
  if (existsSync(path)) return path
  console.warn(`Skipping the tests on real data: ../shared/data/${name} is not there.`)
  return null
}
