import { SECOND_MS } from "@lull/core/internal"
import type { TextEditor, Uri } from "vscode"
import type { Scope } from "./scope.ts"

const JUMP_LINES = 20
/** One turn of the wheel moves the view many times. A rest this long begins another scroll. */
const SCROLL_REST_MS = SECOND_MS / 2
/** A view that moves this soon after an edit, a move of the cursor or a new layout is only following it. */
const FOLLOW_MS = SECOND_MS / 2

type View = { readonly top: number; readonly ranges: number }

const viewOf = ({ visibleRanges }: TextEditor): View => ({
  top: visibleRanges[0]?.start.line ?? 0,
  ranges: visibleRanges.length,
})

export function watchMovement({ api, clock, batch, you, isReported, on }: Scope): void {
  const lines = new WeakMap<TextEditor, number>()
  const views = new WeakMap<TextEditor, View>()
  const editedAt = new WeakMap<object, number>()
  let ledAt = -Infinity
  let scrolledAt = -Infinity
  const isWithin = (ms: number, at = -Infinity) => Math.abs(clock.now() - at) < ms

  function remember(editors: readonly TextEditor[]) {
    for (const editor of editors) {
      lines.set(editor, editor.selection.active.line)
      views.set(editor, viewOf(editor))
    }
  }

  function count(file: Uri, jumps: number, scrolls: number) {
    const key = `moved ${file.path}`
    const held = batch.pending(key)
    const sum = held?.type === "editor.moved" ? held : { jumps: 0, scrolls: 0 }
    const counts = { jumps: sum.jumps + jumps, scrolls: sum.scrolls + scrolls }
    batch.put({ type: "editor.moved", at: clock.now(), file, ...counts }, key)
  }

  remember(api.window.visibleTextEditors)
  on(api.window.onDidChangeVisibleTextEditors, (editors) => {
    ledAt = clock.now()
    remember(editors)
  })
  on(api.workspace.onDidChangeTextDocument, ({ document }) => editedAt.set(document, clock.now()))

  on(api.window.onDidChangeTextEditorSelection, ({ textEditor: editor, selections, kind }) => {
    const line = selections[0]?.active.line ?? 0
    const distance = Math.abs(line - (lines.get(editor) ?? line))
    lines.set(editor, line)
    if (kind === undefined || !api.window.state.focused) return
    ledAt = clock.now()
    // An extension that moves the cursor looks like a command too, so that is no sign of you.
    const isCommand = kind === api.TextEditorSelectionChangeKind.Command
    if (!isCommand) you.acted()
    const { uri } = editor.document
    if (distance === 0 || isWithin(FOLLOW_MS, editedAt.get(editor.document)) || !isReported(uri)) return
    if (isCommand)
      batch.put({ type: "editor.commanded", at: ledAt, kind: "navigate", within: uri }, "navigate")
    if (distance > JUMP_LINES) count(uri, 1, 0)
  })

  on(api.window.onDidChangeTextEditorVisibleRanges, ({ textEditor: editor }) => {
    const view = viewOf(editor)
    const before = views.get(editor) ?? view
    views.set(editor, view)
    const { uri } = editor.document
    const isFollowing = isWithin(FOLLOW_MS, ledAt) || isWithin(FOLLOW_MS, editedAt.get(editor.document))
    if (isFollowing || !api.window.state.focused || !isReported(uri)) return
    if (view.top !== before.top) {
      if (!isWithin(SCROLL_REST_MS, scrolledAt)) count(uri, 0, 1)
      scrolledAt = clock.now()
      you.acted()
    } else if (view.ranges !== before.ranges) {
      // Only a fold splits what is visible into several ranges.
      batch.put({ type: "editor.commanded", at: clock.now(), kind: "fold", within: uri }, "fold")
    }
  })
}
