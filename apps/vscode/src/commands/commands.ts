import { messageOf } from "@lull/core/internal"
import { commands, ProgressLocation, window as ui } from "vscode"
import { rateSleepiness } from "../focus/asides.ts"
import { inert } from "../status-text.ts"
import { clearing } from "./clear.ts"
import { doctor } from "./doctor.ts"
import { exportHistory } from "./export.ts"
import { amIStuck, bestHours, flowShield, focusStatus } from "./focus.ts"
import { installHooks, removeEverything, removeHooks } from "./hooks.ts"
import { review } from "./review.ts"
import { setUpSpace } from "./space.ts"
import { choose, type Tools, tell } from "./tools.ts"

const PAUSES = [
  { label: "30 minutes", value: ["30m"] },
  { label: "1 hour", value: ["1h"] },
  { label: "4 hours", value: ["4h"] },
  { label: "Until tomorrow", value: ["tomorrow"] },
  { label: "Until I resume", value: [] },
]

/** The command's advice on which other command to type is of no use here. */
const withoutAdvice = (text: string) => text.replace(/\s*`lull [^`]*` ends[^.]*\./, "")

const telling =
  (...args: string[]) =>
  async ({ lull }: Tools) =>
    tell(withoutAdvice(await lull(...args)))

const toggling = (hold: "dnd" | "meeting") => (tools: Tools) =>
  telling(hold, tools.daemon.state?.breaks.holds[hold] ? "off" : "on")(tools)

async function pause(tools: Tools) {
  const length = await choose("Pause all recording for how long?", PAUSES)
  if (length) await telling("pause", ...length)(tools)
}

async function resume(tools: Tools) {
  if (!tools.settings().enabled) await tools.lull("config", "set", "enabled", "true")
  await tools.lull("resume")
  tell("Recording again.")
}

export const importFrom = async ({ lull }: Tools, ...folder: string[]) =>
  tell(
    await ui.withProgress({ location: ProgressLocation.Window, title: "lull: importing" }, () =>
      lull("import", ...folder),
    ),
  )

/** By their names in the manifest, after "lull.". */
async function setUp(tools: Tools) {
  if (await installHooks(tools)) await setUpSpace(tools)
}

const COMMANDS: Record<string, (tools: Tools) => unknown> = {
  startBreak: ({ views }) => views.showPlayer(),
  snooze: telling("snooze"),
  skip: telling("skip"),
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
