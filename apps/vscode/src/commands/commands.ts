import { messageOf } from "@lull/core/internal"
import { commands, ProgressLocation, window as ui } from "vscode"
import { rateSleepiness } from "../focus/asides.ts"
import { inert } from "../status-text.ts"
import { clearing } from "./clear.ts"
import { doctor } from "./doctor.ts"
import { exportHistory } from "./export.ts"
import { amIStuck, bestHours, flowShield, focusStatus } from "./focus.ts"
import { installHooks, removeEverything, removeHooks } from "./hooks.ts"
import { pause, resume, toggling } from "./quiet.ts"
import { review } from "./review.ts"
import { setUpSpace } from "./space.ts"
import { testCall } from "./test-call.ts"
import { type Tools, tell } from "./tools.ts"

const telling =
  (command: string) =>
  async ({ lull }: Tools) =>
    tell(await lull(command))

export const importFrom = async ({ lull }: Tools, ...folder: string[]) =>
  tell(
    await ui.withProgress({ location: ProgressLocation.Window, title: "lull: importing" }, () =>
      lull("import", ...folder),
    ),
  )

async function next({ daemon }: Tools) {
  const { isReached, text } = await daemon.request("POST /api/chats/go", {})
  if (!isReached) tell(text)
}

async function setUp(tools: Tools) {
  if (!(await installHooks(tools))) return
  await setUpSpace(tools)
  await testCall(tools)
}

/** By their names in the manifest, after "lull.". */
const COMMANDS: Record<string, (tools: Tools) => unknown> = {
  startBreak: ({ views }) => views.showPlayer(),
  walk: ({ daemon }) => daemon.request("POST /api/walk", {}),
  next,
  dismiss: ({ daemon }) => daemon.request("POST /api/chats/dismiss", {}),
  snooze: telling("snooze"),
  skip: telling("skip"),
  undo: telling("undo"),
  status: ({ views }) => views.showDashboard("now"),
  showDashboard: ({ views }) => views.showDashboard("now"),
  stats: ({ views }) => views.showDashboard("history"),
  intervalLog: ({ views }) => views.showDashboard("history/log"),
  why: telling("why"),
  focusStatus,
  focusReport: ({ views }) => views.showDashboard("focus/today"),
  amIStuck,
  bestHours,
  review,
  flowShield,
  rateSleepiness: ({ daemon }) => rateSleepiness(daemon),
  checks: ({ views }) => views.showDashboard("checks"),
  setUp,
  setUpSpace,
  testCall,
  installHooks,
  removeHooks,
  pause,
  resume,
  dnd: toggling("dnd"),
  meeting: toggling("meeting"),
  import: (tools) => importFrom(tools),
  export: exportHistory,
  clearCounts: clearing("counts"),
  clearIntervalLog: clearing("intervals"),
  doctor,
  retry: ({ daemon }) => daemon.retry(),
  removeEverything,
}

export function registerCommands(tools: Tools): void {
  for (const [name, run] of Object.entries(COMMANDS)) {
    const guarded = async () => {
      try {
        await run(tools)
      } catch (error) {
        void ui.showErrorMessage(`lull: ${inert(messageOf(error))}`)
      }
    }
    tools.context.subscriptions.push(commands.registerCommand(`lull.${name}`, guarded))
  }
}
