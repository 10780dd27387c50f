import { hashId } from "@lull/core/internal"
import type { TextDocumentContentChangeEvent as Change, TextDocument } from "vscode"
import { BATCH_MS } from "./batcher.ts"
import { linesOf, pasteSizeOf, shapeOf } from "./changes.ts"
import type { Scope } from "./scope.ts"

/** The first edit to a saved file looks like a reload, until word that the file is dirty follows it. */
const DIRTY_WITHIN_MS = 250

type Edit = {
  readonly at: number
  readonly document: TextDocument
  readonly changes: readonly Change[]
  readonly kind: "typed" | "pasted" | "untyped"
}

export function watchEdits(scope: Scope): void {
  const { api, instance, clock, batch, you, saves, settings, isReported, on, atEnd } = scope
  const doubtful = new Map<TextDocument, { readonly edit: Edit; readonly cancel: () => void }>()

  function kindOf(document: TextDocument, changes: readonly Change[]): Edit["kind"] {
    const editor = api.window.activeTextEditor
    if (!api.window.state.focused || editor?.document !== document) return "untyped"
    const shape = shapeOf(changes, editor.selections)
    if (shape === "keys") return "typed"
    return shape === "block-at-cursor" && you.wereJustActive() ? "pasted" : "untyped"
  }

  function count({ at, document, changes, kind }: Edit) {
    const { uri: file, languageId: language } = document
    const lines = linesOf(changes)
    if (kind === "pasted") {
      batch.put({ type: "editor.pasted", at, file, size: pasteSizeOf(changes), ...lines })
      return you.acted()
    }
    const key = `${kind} ${file.path}`
    const held = batch.pending(key)
    const sum = held && "edits" in held ? held : { edits: 0, linesAdded: 0, linesRemoved: 0 }
    const counts = {
      edits: sum.edits + 1,
      linesAdded: sum.linesAdded + lines.linesAdded,
      linesRemoved: sum.linesRemoved + lines.linesRemoved,
    }
    if (kind === "untyped") return batch.put({ type: "editor.edited", at, file, ...counts, language }, key)
    batch.put({ type: "editor.typed", at, file, ...counts, instance, language }, key)
    you.typed()
  }

  /** Every window that has the file open reloads it, so all give the change one id. */
  function countReload({ at, document, changes }: Edit) {
    const { uri: file, languageId: language } = document
    const shape = changes.map(({ rangeOffset, rangeLength, text }) => [rangeOffset, rangeLength, text.length])
    const id = hashId(`${Math.floor(at / BATCH_MS)} ${shape}`)
    batch.put({ type: "editor.edited", at, file, edits: 1, ...linesOf(changes), language, id })
  }

  function settle(document: TextDocument) {
    const held = doubtful.get(document)
    if (!held) return
    doubtful.delete(document)
    held.cancel()
    if (document.isDirty) count(held.edit)
    else countReload(held.edit)
  }

  function countUndo({ uri: file }: TextDocument, isUndo: boolean) {
    if (!api.window.state.focused) return
    you.acted()
    if (!settings().undos) return
    const key = `undone ${file.path}`
    const held = batch.pending(key)
    const { undos, redos } = held?.type === "editor.undone" ? held : { undos: 0, redos: 0 }
    const counts = isUndo ? { undos: undos + 1, redos } : { undos, redos: redos + 1 }
    batch.put({ type: "editor.undone", at: clock.now(), file, ...counts }, key)
  }

  on(api.workspace.onDidChangeTextDocument, ({ document, contentChanges: changes, reason }) => {
    settle(document)
    if (changes.length === 0 || !isReported(document.uri)) return
    if (reason !== undefined) return countUndo(document, reason === api.TextDocumentChangeReason.Undo)
    const at = clock.now()
    const kind = kindOf(document, changes)
    if (kind !== "typed" && saves.stageOf(document.uri) === "saving") {
      return batch.put({ type: "editor.commanded", at, kind: "format", within: document.uri }, "format")
    }
    const edit = { at, document, changes, kind }
    if (document.isDirty) count(edit)
    else doubtful.set(document, { edit, cancel: clock.after(DIRTY_WITHIN_MS, () => settle(document)) })
  })
  on(api.workspace.onDidRenameFiles, ({ files }) =>
    batch.put({ type: "editor.commanded", at: clock.now(), kind: "rename", within: files[0]?.newUri }),
  )
  atEnd(() => {
    for (const document of doubtful.keys()) settle(document)
  })
}
