import type { Settings } from "@lull/core"
import { applyEdits, modify } from "jsonc-parser"
import { attempt } from "../append/disk.ts"
import { editFile } from "../edit-file.ts"
import { onPath } from "../failure.ts"
import { holding } from "../lock.ts"
import { type Assignment, allowedFor, checked, SettingInvalid } from "./check.ts"
import { parseEntries, settingsPath } from "./entries.ts"
import { keepLastGood } from "./last-good.ts"
import { withValues } from "./merge.ts"
import { parseSettings } from "./parsed.ts"
import { settingsText } from "./text.ts"

function load(home: string) {
  const text = onPath(home, () => settingsText(home))
  const { entries, fault } = parseSettings(home, text)
  if (!fault) return { text, entries }
  throw new SettingInvalid({ fault: fault.text, source: { file: settingsPath(home), line: fault.line } })
}

/** The defaults, then the settings file, then `overrides`. */
export function settingsIn(home: string, overrides: readonly Assignment[] = []): Settings {
  const { text, entries } = load(home)
  for (const { key, value, line } of entries) checked(key, value, { file: settingsPath(home), line })
  keepLastGood(home, text)
  for (const { key, value } of overrides) checked(key, value)
  return withValues([...entries, ...overrides])
}

function layoutOf(text: string) {
  const indent = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  "
  return {
    insertSpaces: !indent.includes("\t"),
    tabSize: indent.length,
    eol: text.includes("\r\n") ? "\r\n" : "\n",
  }
}

/**
 * Changes one setting in the file, or takes it out if the value is `undefined`. Comments and links
 * survive. Other wrong values do not stand in the way, so that each can be mended in turn.
 */
export const saveSetting = (home: string, assignment: Assignment, signal?: AbortSignal) =>
  holding(home, "settings", () => write(home, assignment), { signal })

function write(home: string, { key, value }: Assignment): void {
  const { text = "", entries } = load(home)
  const existing = entries.findLast((entry) => entry.key === key)
  if (value !== undefined) checked(key, value)
  else if (!existing) return void allowedFor(key)
  // A value that stands where the key's group belongs has to go first.
  const misplaced = entries.filter((entry) => key.startsWith(`${entry.key}.`))
  const edit = (before: string, path: readonly string[], to: unknown) =>
    applyEdits(before, modify(before, [...path], to, { formattingOptions: layoutOf(text) }))
  const cleared = misplaced.reduce((before, { path }) => edit(before, path, undefined), text || "{}\n")
  const edited = edit(cleared, existing?.path ?? key.split("."), value)
  const { fault } = parseEntries(edited)
  if (fault) throw new SettingInvalid({ fault: `${key} was not changed, since the value is not valid text.` })
  editFile(settingsPath(home), [edited])
  // Reading it back keeps the last good copy fresh.
  attempt(() => settingsIn(home))
}
