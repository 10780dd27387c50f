import { statSync } from "node:fs"
import { defaultSettings, type Settings, settingAt } from "@lull/core/internal"
import { parseEntries, settingsPath, settingsText } from "./entries.ts"
import { withValues } from "./merge.ts"

export type LenientSettings = {
  readonly settings: Settings
  /** False if something in the file had to be passed over. */
  readonly isWhole: boolean
  /** When the file was last saved, if there is one. */
  readonly savedAt: number | undefined
}

const isLike = (value: unknown, usual: unknown) =>
  Array.isArray(usual)
    ? Array.isArray(value) && value.every((item) => typeof item === "string" && item.trim() !== "")
    : usual !== undefined && typeof usual !== "object" && typeof value === typeof usual

/**
 * The settings for a hook or a status line, which cannot load the Schema and have nobody to complain to.
 * Whatever can be made out of a damaged file still holds, so that a stray comma does not undo an exclusion.
 */
export function lenientSettings(home: string): LenientSettings {
  const savedAt = statSync(settingsPath(home), { throwIfNoEntry: false })?.mtimeMs
  if (savedAt === undefined) return { settings: defaultSettings, isWhole: true, savedAt }
  const { entries, fault } = parseEntries(settingsText(home))
  const usable = entries.filter(({ key, value }) => isLike(value, settingAt(defaultSettings, key)))
  return { settings: withValues(usable), isWhole: !fault && usable.length === entries.length, savedAt }
}
