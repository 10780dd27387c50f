import { dirname, sep } from "node:path"
import { messageOf } from "@lull/core/internal"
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
  // In a workspace that holds the ledger, each write would be news for the next. And an editor in a browser
  // edits and saves its own settings like any file, also when it is lull that changes one.
  const editorSettings = dirname(dirname(pathOf(context.globalStorageUri)))
  const unreported = [home + sep, editorSettings + sep]
  let isFailing = false

  const watch = watchEditor(vscode, {
    instance,
    settings: () => settings().editor,
    ignores: (uri) => unreported.some((folder) => pathOf(uri).startsWith(folder)),
    write(batch) {
      try {
        store(batch)
        isFailing = false
      } catch (error) {
        const cause = messageOf(error)
        if (!isFailing) log.error(`Nothing is recorded until lull can write to ${home}: ${cause}`)
        isFailing = true
      }
    },
  })
  context.subscriptions.push(watch)
}
