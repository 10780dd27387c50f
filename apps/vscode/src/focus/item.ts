import { StatusBarAlignment, window as ui } from "vscode"
import type { Window } from "../window.ts"
import { focusText } from "./words.ts"

/** Says what you are doing. It is hidden whenever lull cannot know. */
export function showFocusItem({ context, daemon, settings, onDidChangeSettings }: Window): void {
  const item = ui.createStatusBarItem("lull.focus", StatusBarAlignment.Right)
  item.name = "lull: focus"
  item.command = "lull.focusReport"
  let shown = ""

  function draw() {
    const { link, state } = daemon
    const isWanted = settings().focus.enabled || settings().struggle.enabled
    // A daemon from before an upgrade tells nothing of attention.
    const words = isWanted && link === "up" && state?.attention && !state.paused && focusText(state.attention)
    const key = words ? words.text + words.tooltip : ""
    if (key === shown) return
    shown = key
    if (!words) return item.hide()
    item.text = words.text
    item.tooltip = words.tooltip
    item.accessibilityInformation = { label: `Focus: ${words.label}`, role: "button" }
    item.show()
  }

  context.subscriptions.push(item, daemon.onDidChange(draw), onDidChangeSettings(draw))
}
