// The desktop app gives each task a Claude Code folder of its own. The `audit.jsonl` beside that is a copy.
import { basename, join } from "node:path"
import { appFolders, documentAt, pathsIn } from "../history/places.ts"
import type { Env } from "../history/source.ts"
import { textOf } from "../steps/step.ts"

const TASKS = "local-agent-mode-sessions"
/** A task lies under its account and its organisation, and some under `agent` too. */
const DEEPEST = 4

const tasksIn = (folder: string, depth: number): string[] =>
  pathsIn(folder).flatMap((path) => {
    if (basename(path).startsWith("local_")) return path.endsWith(".json") ? [] : [path]
    return depth > 1 && !/\.|plugin/.test(basename(path)) ? tasksIn(path, depth - 1) : []
  })

/** The app from the Microsoft Store has its `APPDATA` inside its package. */
const storeFolders = ({ LOCALAPPDATA }: Env) =>
  (LOCALAPPDATA ? pathsIn(join(LOCALAPPDATA, "Packages")) : [])
    .filter((path) => basename(path).startsWith("Claude_"))
    .map((path) => join(path, "LocalCache", "Roaming", "Claude"))

export const desktopPlaces = (env: Env) =>
  [...appFolders(env, "Claude"), ...storeFolders(env)]
    .flatMap((app) => tasksIn(join(app, TASKS), DEEPEST))
    .map((task) => join(task, ".claude", "projects"))

/** A task runs in a virtual machine, so its transcript does not name the folders that you gave it. */
export function desktopFoldersOf(transcript: string): string[] {
  const [task] =
    /^.*local-agent-mode-sessions.*[/\\]local_[^/\\]+(?=[/\\]\.claude[/\\])/.exec(transcript) ?? []
  const folders = task && documentAt(`${task}.json`).userSelectedFolders
  return Array.isArray(folders) ? folders.flatMap((folder) => textOf(folder) || []) : []
}
