import { fileInWords } from "@lull/core/internal"
import { namesIn } from "@lull/ledger/append"
import { Uri, window as ui, workspace } from "vscode"
import { weekReport } from "../focus/report.ts"
import { reviewInWords } from "../focus/words.ts"
import { fileIdOf } from "../recording-writer.ts"
import { inert } from "../status-text.ts"
import { choose, type Tools, tell } from "./tools.ts"

export async function review({ daemon, home }: Tools) {
  const { review: files, off } = await weekReport(daemon)
  if (off.includes("review")) return tell("There is no list: review.enabled or focus.enabled is off.")
  if (files.length === 0) return tell("No file was edited with low focus in the last 7 days.")
  // The daemon only finds files in this machine's projects. Any other is known by its id while it is open.
  const names = namesIn(home)
  const open = new Map(workspace.textDocuments.map(({ uri }) => [fileIdOf(names, uri), uri]))
  const items = files.map((row) => {
    const uri = row.path ? Uri.file(row.path) : open.get(row.file)
    const label = inert(uri ? workspace.asRelativePath(uri) : fileInWords(row))
    return { label, description: reviewInWords(row), value: { uri } }
  })
  const choice = await choose("Files to review, from the last 7 days", items)
  if (choice?.uri) await ui.showTextDocument(choice.uri)
  else if (choice) tell("That file was not found. It may have been moved or deleted.")
}
