import { SECOND_MS } from "@lull/core/internal"
import type { Uri } from "vscode"
import type { Clock } from "./batcher.ts"
import type { Scope } from "./scope.ts"

/** The longest that a save's formatters, or the file watcher's word of the write, are expected to take. */
const SETTLE_MS = 3 * SECOND_MS

type Write = { readonly at: number; readonly stage: "saving" | "written" }

export type Saves = ReturnType<typeof recentSaves>

/** The files that the editor itself is writing, or just wrote. */
export function recentSaves(clock: Clock) {
  const writes = new Map<string, Write>()
  const isRecent = ({ at }: Write) => Math.abs(clock.now() - at) <= SETTLE_MS
  return {
    note(uri: Uri, stage: Write["stage"]) {
      for (const [path, write] of writes) if (!isRecent(write)) writes.delete(path)
      writes.set(uri.path, { at: clock.now(), stage })
    },
    stageOf(uri: Uri) {
      const write = writes.get(uri.path)
      return write && isRecent(write) ? write.stage : undefined
    },
  }
}

export function watchSaves({ api, clock, batch, saves, isReported, on }: Scope): void {
  // A save that is announced as automatic stays so, however long it takes.
  const automatic = new WeakSet<object>()
  on(api.workspace.onWillSaveTextDocument, ({ document, reason }) => {
    const isManual = reason === api.TextDocumentSaveReason.Manual
    if (isManual) automatic.delete(document)
    else automatic.add(document)
    saves.note(document.uri, "saving")
  })
  on(api.workspace.onDidSaveTextDocument, (document) => {
    saves.note(document.uri, "written")
    // An extension's save is announced as manual too, but yours follows a key or a click in this window.
    const { focused, active } = api.window.state
    const isYours = !automatic.delete(document) && focused && active
    if (isYours && isReported(document.uri)) {
      batch.send({ type: "editor.saved", at: clock.now(), file: document.uri })
    }
  })
  on(api.workspace.onDidSaveNotebookDocument, ({ uri }) => saves.note(uri, "written"))
}
