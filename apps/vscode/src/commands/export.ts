import { homedir } from "node:os"
import { join } from "node:path"
import { EXPORT_CHOICES } from "@lull/client/plain"
import { ProgressLocation, Uri, window as ui } from "vscode"
import { choose, type Tools, tell } from "./tools.ts"

export async function exportHistory({ lull }: Tools) {
  const choice = await choose(
    "Export what?",
    EXPORT_CHOICES.map((value) => ({ label: value.label, value })),
  )
  if (!choice) return
  const { what, format } = choice
  const defaultUri = Uri.file(join(homedir(), `lull-${what}.${format}`))
  const target = await ui.showSaveDialog({
    defaultUri,
    title: `Export: ${choice.label}`,
    saveLabel: "Export",
  })
  if (!target) return
  if (target.scheme !== "file") throw new Error("Choose a folder on the machine that lull runs on.")
  await ui.withProgress({ location: ProgressLocation.Window, title: "lull: exporting" }, () =>
    lull("export", what, `--${format}`, `--output=${target.fsPath}`),
  )
  tell(`Wrote ${target.fsPath}.`)
}
