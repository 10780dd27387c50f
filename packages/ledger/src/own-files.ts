// `LULL_HOME` may be a folder that the user keeps files in too, so lull removes only the names that it gives.
import { lstatSync, readdirSync, rmSync } from "node:fs"
import { join } from "node:path"
import { unlessMissing } from "./append/disk.ts"
import { removeIfEmpty } from "./remove.ts"

/** All that lull writes beside the user's data. A name stays here as long as a released version wrote it. */
const OWN_NAMES = {
  bin: [
    /^(lull|main|report|hook|line|next|stop|daemon|compile|certificate|reader|prices)\.cjs(\.v8)?$/,
    /^((ui|phone)\.(js|css)|opencode-(server|tui)\.js|runtime\.json)$/,
    /^lull(-hook|-line)?(\.cmd)?$/,
    /^sqlite-\d+(\/|\.new\/|\.log)$/,
  ],
  run: [
    /^(daemon\.json|daemon-\d+\.claim|phone\.pem|line|steps|next\.json|channel-[a-z-]+\.json|chat-[\da-f]{16}\.json)$/,
    /^(daemon|continue)\.log(\.old)?$/,
    /^(import|continue|settings|sqlite)(\.takeover)*\.lock$/,
  ],
  cache: [
    /^import(-[\da-f]{16}|-listing)?(-bookmarks)?$/,
    /^(start|present|swept|glance|first-zone)\.json$/,
    /^index\.sqlite(-wal|-shm|-journal)?$/,
    /^snapshots\/-?\d+-[\da-f]{16}\.(days|state|totals-[\da-f]{16}|digests-\d+)\.json$/,
    /^snapshots\/(files|today|prices)\.json$/,
  ],
  browsers: [/^chrome-[\da-f]{8}\.json$/],
  editors: [/^[\da-f]{16}\.json$/],
  installs: [/^[\da-f]{16}\.json$/],
}

export type WorkingFolder = keyof typeof OWN_NAMES

/** The one folder that lull makes inside a working folder. */
const SNAPSHOTS = "snapshots"
/** A writer that was killed leaves its draft. */
const DRAFT = /\.\d+\.tmp$/

export const isDraft = (name: string) => DRAFT.test(name)

/** `name` is the way from the working folder, such as `snapshots/…`. */
const isOwnFile = (folder: WorkingFolder, name: string) =>
  OWN_NAMES[folder].some((pattern) => pattern.test(name.replace(DRAFT, "")))

/** What a working folder holds. Any folder of the user's is named with a slash, and not entered. */
function contentsOf(home: string, folder: WorkingFolder, within = ""): string[] {
  const entries = unlessMissing(() => readdirSync(join(home, folder, within), { withFileTypes: true }), [])
  return entries.flatMap((entry) => {
    const name = within + entry.name
    if (folder === "cache" && name === SNAPSHOTS && !entry.isFile())
      return contentsOf(home, folder, `${name}/`)
    return entry.isDirectory() ? `${name}/` : name
  })
}

export const ownFiles = (home: string, folder: WorkingFolder) =>
  contentsOf(home, folder)
    .filter((name) => isOwnFile(folder, name))
    .sort()

/** What is lull's there: the folder itself if it holds nothing else, or else the files. */
export function ownPaths(home: string, folder: WorkingFolder): string[] {
  const path = join(home, folder)
  const isFolder = unlessMissing(() => lstatSync(path).isDirectory(), false)
  const isAllOwn = isFolder && contentsOf(home, folder).every((name) => isOwnFile(folder, name))
  return isAllOwn ? [path] : ownFiles(home, folder).map((name) => join(path, name))
}

/** Removes lull's files there, or some of them. What is written meanwhile may stay. */
export function removeOwnFiles(home: string, folder: WorkingFolder, isUnwanted = (_: string) => true): void {
  // Node tries a busy file again only under `recursive`.
  for (const name of ownFiles(home, folder).filter(isUnwanted))
    rmSync(join(home, folder, name), { recursive: true, force: true, maxRetries: 3 })
}

/** Removes all that is lull's there, and then the folder if that leaves it empty. */
export function clearFolder(home: string, folder: WorkingFolder): void {
  removeOwnFiles(home, folder)
  if (folder === "cache") removeIfEmpty(join(home, folder, SNAPSHOTS))
  removeIfEmpty(join(home, folder))
}
