import { SECOND_MS } from "@lull/core/internal"
import { StatusBarAlignment, ThemeColor, window as ui } from "vscode"
import { statusText } from "./status-text.ts"
import type { Window } from "./window.ts"

export function showStatusItem({ context, daemon, settings }: Window): void {
  const item = ui.createStatusBarItem("lull.status", StatusBarAlignment.Right)
  item.name = "lull"
  let heardAt = performance.now()
  let shown = ""

  function draw() {
    const status = statusText(
      daemon.link,
      daemon.state,
      performance.now() - heardAt,
      settings().editor.showTimer,
    )
    if (JSON.stringify(status) === shown) return
    shown = JSON.stringify(status)
    item.text = status.text
    item.tooltip = status.tooltip
    item.command = status.command
    item.backgroundColor = status.isUrgent ? new ThemeColor("statusBarItem.warningBackground") : undefined
    item.accessibilityInformation = {
      label: `lull: ${status.text.replace(/\$\([^)]*\)|lull:?/g, "").trim()}`,
      role: "button",
    }
  }

  const timer = setInterval(draw, SECOND_MS)
  const heard = daemon.onDidChange(() => {
    heardAt = performance.now()
    draw()
  })
  context.subscriptions.push(item, heard, { dispose: () => clearInterval(timer) })
  draw()
  item.show()
}
