import { existsSync, statSync } from "node:fs"
import { findErased, removeEmptyFolders, removeNotedFile, tracesOf } from "@lull/agents/internal"
import {
  allNames,
  attempt,
  clearFolder,
  ownFiles,
  ownPaths,
  removeOwnFiles,
  unlessMissing,
} from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { type Installed, uninstall } from "./install.ts"
import { currentLogin, uninstallLogin } from "./login.ts"
import { currentPath } from "./path.ts"
import { unbindTmuxKey } from "./tmux-key.ts"

/** In lull's folder, where it keeps all that is not the user's data. */
const WORKING_FOLDERS = ["bin", "run", "cache", "browsers", "editors", "installs"] as const

const KEPT_NOTE =
  "The lull command stays, since a file still holds its hooks. Mend that file, and run this again."
const ERASED_NOTE =
  "lull's hooks may still be in a project that you erased, whose path it no longer knows. Run this again in that folder."
const EDITOR_NOTE = "Uninstall lull's extension in your editor too, or it starts the daemon again."
const BROWSER_NOTE = "Your browser is no longer paired. Remove lull's extension from it."

export type AllUninstalled = Installed & {
  readonly daemonStopped: boolean
  /** The log-in entry, the link on PATH and lull's working folders, or its files in one that holds others too. */
  readonly removed: readonly string[]
  /** The folder that stays, with the ledger and the settings, if there is one. */
  readonly data: string | null
}

type Options = {
  /** Looked in as well as the projects that lull has noted. */
  readonly projects?: readonly string[] | undefined
  readonly dryRun?: boolean | undefined
  /** Stops the daemon, or in a dry run only looks, and tells whether one ran. */
  readonly stopDaemon: () => Promise<boolean>
}

const isFolder = (path: string) => unlessMissing(() => statSync(path).isDirectory(), false)

/** Takes out all that lull has put on this machine, but the data. */
export async function uninstallAll(caller: Caller, { projects = [], dryRun = false, stopDaemon }: Options) {
  const { home } = caller
  const [login, { link, state }] = [currentLogin(caller), currentPath(caller)]
  const traces = tracesOf(home)
  const erased = findErased(home, [...projects, ".", ...allNames(home).map(({ path }) => path)])
  const places = [...projects, ...[...traces.projects, ...erased.projects].filter(isFolder)]
  const ofProjects = places.length > 0 ? uninstall(caller, { projects: places, dryRun }).changes : []
  const changes = [...uninstall(caller, { dryRun }).changes, ...ofProjects]
  if (!dryRun) {
    await uninstallLogin(caller)
    attempt(() => unbindTmuxKey(caller))
  }
  const daemonStopped = await stopDaemon()

  // A hook that is still in a file needs its launcher, and the next try needs the receipts.
  const isClear = changes.every(({ fault }) => fault === null)
  const links = isClear && state === "linked" ? [link] : []
  const hasErased = erased.receiptsLeft.length > 0
  const folders = WORKING_FOLDERS.filter((name) => isClear && !(name === "installs" && hasErased))
  const [inUse, paths] = [
    folders.filter((name) => ownFiles(home, name).length > 0),
    folders.flatMap((name) => ownPaths(home, name)),
  ] as const
  if (isClear && !dryRun) {
    for (const each of links) removeNotedFile(home, each)
    for (const name of folders) clearFolder(home, name)
    if (hasErased) removeOwnFiles(home, "installs", (name) => !erased.receiptsLeft.includes(name))
    removeEmptyFolders(traces.folders)
  }
  return {
    dryRun,
    changes,
    notes: [
      ...(isClear ? [] : [KEPT_NOTE]),
      ...(hasErased ? [ERASED_NOTE] : []),
      ...(inUse.includes("editors") ? [EDITOR_NOTE] : []),
      ...(inUse.includes("browsers") && !dryRun ? [BROWSER_NOTE] : []),
    ],
    daemonStopped,
    removed: [...(login.isInstalled ? [login.path] : []), ...links, ...paths],
    data: existsSync(home) ? home : null,
  } satisfies AllUninstalled
}
