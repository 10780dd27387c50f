import { type FocusNow, NO_RANKING, type Shield, shieldInWords } from "@lull/core/internal"
import { commands, QuickPickItemKind, window as ui } from "vscode"
import { openChat } from "../focus/chat.ts"
import { weekReport } from "../focus/report.ts"
import { hourItem, statusInWords, stuckInWords } from "../focus/words.ts"
import { choose, type Tools, tell } from "./tools.ts"

const SHIELDS: readonly { label: string; description: string; value: Shield }[] = [
  { label: "Auto", description: "up while you are in flow", value: "auto" },
  {
    label: "On",
    description: "hold hints, questions and early offers today",
    value: "on",
  },
  { label: "Off", description: "hold nothing today", value: "off" },
]

function attentionNow({ daemon: { link, state } }: Tools): FocusNow {
  if (link !== "up" || !state) throw new Error("The daemon is down. A click on its status item starts it.")
  return state.attention
}

export function focusStatus(tools: Tools) {
  void ui
    .showInformationMessage(statusInWords(attentionNow(tools)), "Today's report")
    .then((answer) => answer && commands.executeCommand("lull.focusReport"))
}

export async function amIStuck(tools: Tools) {
  const { enabled, above } = tools.settings().struggle
  if (!enabled) return tell("Struggle is not scored: struggle.enabled is off.")
  const now = attentionNow(tools)
  const words = stuckInWords(now, above)
  if (!now.isStuck) return tell(words)
  if (await ui.showInformationMessage(words, "Open AI chat")) await openChat()
}

export async function bestHours({ daemon, views }: Tools) {
  const { best, worst } = await weekReport(daemon)
  if (best.length === 0) return tell(NO_RANKING)
  const group = (label: string, hours: typeof best) => [
    { label, kind: QuickPickItemKind.Separator },
    ...hours.map(hourItem),
  ]
  const items = [...group("best", best), ...group("worst", worst)]
  if (await ui.showQuickPick(items, { title: "Your hours, over 7 days" })) await views.showDashboard("focus")
}

export async function flowShield(tools: Tools) {
  const shield = await choose(shieldInWords(attentionNow(tools).shield), SHIELDS)
  if (shield) await tools.daemon.request("POST /api/focus/shield", { shield })
}
