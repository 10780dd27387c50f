import assert from "node:assert/strict"
import { defaultSettings } from "@lull/core"
import { appendEvents, namesIn, openRecording } from "@lull/ledger/internal/append"
import { watchEditor } from "../../packages/editor/dist/index.js"
import { fakeClock, fakeEditor } from "../../packages/editor/test/support/fake-editor.js"
import { tempDir } from "../harness/temp.js"

const KEYS = 20_000
/** Sixty words a minute, so that ten keys share the cost of a write. */
const KEY_EVERY_MS = 200
const MAX_MS_PER_KEY = 0.2

/** A key is a change and a move of the cursor. Each batch reads the pauses and is appended, as in the extension. */
function msPerKey(home) {
  const [window, clock, names] = [fakeEditor(), fakeClock(), namesIn(home)]
  let typed = 0

  function write(batch) {
    const recording = openRecording(home, {}, clock.now())
    const kept = batch.filter(({ at }) => !recording.pauseAt(at))
    const events = kept.map((each) => (each.file ? { ...each, file: names.file(each.file.fsPath) } : each))
    appendEvents(home, events)
    for (const { type, edits } of events) if (type === "editor.typed") typed += edits
  }

  const watch = watchEditor(window.api, {
    instance: "bench",
    settings: () => defaultSettings.editor,
    clock,
    write,
  })
  window.open("src/deep/folder/file.ts")
  const startedAt = performance.now()
  for (let key = 0; key < KEYS; key++) {
    window.insert("a")
    window.moveTo(0, window.api.TextEditorSelectionChangeKind.Keyboard)
    clock.pass(KEY_EVERY_MS)
  }
  watch.dispose()
  const ms = performance.now() - startedAt
  assert.equal(typed, KEYS)
  return ms / KEYS
}

export function editor() {
  const ms = msPerKey(tempDir())
  return [
    {
      what: "Editor: work a key, with its share of the writes",
      figure: `${ms.toFixed(3)} ms`,
      target: `< ${MAX_MS_PER_KEY} ms`,
      verdict: ms < MAX_MS_PER_KEY ? "met" : "MISSED",
    },
  ]
}
