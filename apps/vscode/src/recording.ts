import { sep } from "node:path"
import { watchEditor } from "@lull/editor"
import * as vscode from "vscode"
import { ledgerWriter, pathOf } from "./recording-writer.ts"
import type { Window } from "./window.ts"

/** Records this window straight into the ledger, so that it needs no daemon. */
export function startRecording({ context, home, instance, log, settings }: Window): void {
  const store = ledgerWriter(home, instance, {
    folderOf: (uri) => vscode.workspace.getWorkspaceFolder(uri)?.uri,
    here() {
      const file = vscode.window.activeTextEditor?.document.uri
      return file && vscode.workspace.getWorkspaceFolder(file)
        ? file
        : vscode.workspace.workspaceFolders?.[0]?.uri
    },
  })
  let isFailing = false

  const watch = watchEditor(vscode, {
    instance,
    settings: () => settings().editor,
    // In a workspace that holds the ledger, each write would be news for the next.
    ignores: (uri) => pathOf(uri).startsWith(home + sep),
    write(batch) {
      try {
        store(batch)
        isFailing = false
      } catch (error) {
        const cause = error instanceof Error ? error.message : String(error)
        if (!isFailing) log.error(`Nothing is recorded until lull can write to ${home}: ${cause}`)
        isFailing = true
      }
    },
  })
  context.subscriptions.push(watch)
}
