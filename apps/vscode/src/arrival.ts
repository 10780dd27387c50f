import { readdir } from "node:fs/promises"
import { dirname, join } from "node:path"
import { MINUTE_MS, messageOf } from "@lull/core/internal"
import { commands, window as ui } from "vscode"
import { importFrom } from "./commands/commands.ts"
import { agentsOf, install } from "./commands/hooks.ts"
import type { Tools } from "./commands/tools.ts"
import { inert } from "./status-text.ts"

/** By then the other side of a remote window has been looked at. */
const REMOTE_SETTLED_MS = MINUTE_MS / 4

/** Whether this is the first time that `value` is seen under that name, in any window. */
async function isNew(
  { context: { globalState } }: Tools,
  name: string,
  value: string | true,
): Promise<boolean> {
  if (globalState.get(name) === value) return false
  await globalState.update(name, value)
  return true
}

async function keepHooksCurrent(tools: Tools) {
  const isUpgraded = await isNew(tools, "version", LULL_VERSION)
  const { installOnStart } = tools.settings().editor
  if (!isUpgraded && !installOnStart) return
  for (const { agent, profile, isFound } of await agentsOf(tools)) {
    if (profile ? isUpgraded : isFound && installOnStart) await install(tools, [agent], profile ?? "both")
  }
}

async function welcome(tools: Tools) {
  if (!(await isNew(tools, "welcomed", true)) || (await agentsOf(tools)).some(({ profile }) => profile))
    return
  if (
    await ui.showInformationMessage(
      "lull offers a break while your agents work, and calls you back. Setting it up takes a minute.",
      "Set up",
    )
  ) {
    // Not the walkthrough: asked for this soon after its start, the editor can open its own instead.
    await commands.executeCommand("lull.setUp")
  }
}

async function offerTimerFiles(tools: Tools) {
  const storage = dirname(tools.context.globalStorageUri.fsPath)
  const name = (await readdir(storage).catch(() => [])).find((each) =>
    /activity.?timer|ai.?activity/i.test(each),
  )
  if (!name || !(await isNew(tools, "offeredTimerFiles", true))) return
  if (
    await ui.showInformationMessage("lull found the history of the AI Activity Timer extension.", "Import it")
  ) {
    await importFrom(tools, join(storage, name))
  }
}

/** What is done once the daemon first answers. */
export function onArrival(tools: Tools): void {
  const { context, daemon, log, footprint, missingLink } = tools
  const chores = [async () => footprint.note(), keepHooksCurrent, welcome, offerTimerFiles]
  const arrived = daemon.onDidChange(() => {
    if (daemon.link !== "up") return
    arrived.dispose()
    for (const chore of chores) chore(tools).catch((error) => log.warn(messageOf(error)))
  })
  const remote = setTimeout(() => {
    const missing = missingLink()
    if (!missing || context.workspaceState.get("missingLink") === missing) return
    void context.workspaceState.update("missingLink", missing)
    void ui.showWarningMessage(`lull: ${inert(missing)}`)
  }, REMOTE_SETTLED_MS)
  context.subscriptions.push(arrived, { dispose: () => clearTimeout(remote) })
}
