import type { HookProfile } from "@lull/client/plain"
import { window as ui } from "vscode"
import { choose, localFolders, type Tools, tell } from "./tools.ts"

const PROFILES = [
  {
    label: "Timer and counts",
    detail: "Turns, blocks and each step. The forecast learns most from this.",
    value: "both",
  },
  { label: "Timer only", detail: "Only the few hooks that mark turns and blocks.", value: "timer" },
  { label: "Counts only", detail: "Steps and prompts, without blocks.", value: "counts" },
] as const

export const agentsOf = ({ daemon }: Pick<Tools, "daemon">) => daemon.request("GET /api/hooks", undefined)

/** The folders to change: none for the user's own settings, or all of the workspace's. */
async function chooseFolders(title: string): Promise<readonly string[] | undefined> {
  const folders = localFolders()
  if (folders.length === 0) return []
  return choose(title, [
    { label: "For me", detail: "In every project on this machine.", value: [] },
    { label: "For this workspace", detail: folders.join(", "), value: folders },
  ])
}

const inFolders = (folders: readonly string[]) => folders.map((path) => `--project=${path}`)

export const install = (
  { lull }: Tools,
  agents: readonly string[],
  profile: HookProfile,
  folders: readonly string[] = [],
) => lull("install", ...agents, "--profile", profile, ...inFolders(folders))

/** Gives false if you left one of its questions. */
export async function installHooks(tools: Tools): Promise<boolean> {
  const items = (await agentsOf(tools)).map(({ agent, title, isFound, profile }) => ({
    agent,
    label: title,
    description: profile ? `installed (${profile})` : isFound ? "found" : "not found",
    picked: isFound,
  }))
  const agents = await ui.showQuickPick(items, {
    title: "Install lull's hooks for which agents?",
    canPickMany: true,
  })
  const profile = agents?.length ? await choose("What should the hooks report?", PROFILES) : undefined
  const folders = profile && (await chooseFolders("Where?"))
  if (!agents || !profile || !folders) return agents?.length === 0
  tools.footprint.note()
  const names = agents.map(({ agent }) => agent)
  // The editor shows the start of a long message.
  tell(
    `Restart your open chats, so that they load the hooks. ${await install(tools, names, profile, folders)}`,
  )
  return true
}

export async function removeHooks({ lull }: Tools): Promise<void> {
  const folders = await chooseFolders("Remove lull's hooks from where?")
  if (folders) tell(await lull("uninstall", ...inFolders(folders)))
}

export async function removeEverything({ footprint, lull }: Tools): Promise<void> {
  const shared = footprint.isShared() ? " The lull command or another editor uses them too." : ""
  const detail = `This takes out lull's hooks, its daemon and its log-in entry.${shared} Your history and settings stay.`
  if (
    !(await ui.showWarningMessage(
      "Remove everything that lull installed?",
      { modal: true, detail },
      "Remove",
    ))
  )
    return
  await lull("uninstall", "--all", ...inFolders(localFolders()))
  tell("All is removed. Uninstall the extension now, or it starts the daemon again with the next window.")
}
