import { defaultSettings } from "@lull/core"
import { watchEditor } from "../../src/index.ts"
import { fakeClock, fakeEditor } from "./fake-editor.js"

/** A watched window with a file open, once all that its start reports has gone out. */
export function watched({ editor = fakeEditor(), clock = fakeClock() } = {}) {
  const settings = { ...defaultSettings.editor }
  const written = []
  const write = (batch) => written.push(...batch)
  const { dispose } = watchEditor(editor.api, { instance: "w", settings: () => settings, clock, write })
  editor.open("a.ts")
  clock.pass(60_000)
  const opening = written.splice(0)
  /** Lets the batch go out, and takes what was written. */
  function seen(prefix = "") {
    clock.pass(2_500)
    return written.splice(0).filter(({ type }) => type.startsWith(prefix))
  }
  const types = (prefix = "") => seen(prefix).map(({ type }) => type)
  return { ...editor, clock, settings, written, opening, seen, types, dispose }
}
