import { messageOf, type Settings } from "@lull/core/internal"
import { type Assignment, checked, lenientSettings, settingsIn, withValues } from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"

export function currentSettings(
  { home, usesLastGoodSettings }: Caller,
  overrides: readonly Assignment[] = [],
) {
  if (!usesLastGoodSettings) return settingsIn(home, overrides)
  for (const { key, value } of overrides) checked(key, value)
  return withValues(overrides, lenientSettings(home).settings)
}

const WHILE_BLIND =
  "There are no last good settings, so the defaults hold and no project is recorded until it is mended."

/** The settings that hold whatever the file is like, and what is wrong with it if anything is. */
export function settingsAndFault({ home }: Caller): { settings: Settings; fault: string | null } {
  try {
    return { settings: settingsIn(home), fault: null }
  } catch (error) {
    const { settings, isBlind } = lenientSettings(home)
    return {
      settings,
      fault: `${messageOf(error)} ${isBlind ? WHILE_BLIND : "The last good settings hold."}`,
    }
  }
}
