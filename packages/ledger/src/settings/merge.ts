import { defaultSettings, isRecord, type Settings, settingAt } from "@lull/core/internal"

/** The settings with some values changed. The last of a key wins. Nothing is checked here. */
export function withValues(
  values: readonly { readonly key: string; readonly value: unknown }[],
  base: Settings = defaultSettings,
): Settings {
  const settings: Settings = JSON.parse(JSON.stringify(base))
  for (const { key, value } of values) {
    const dot = key.lastIndexOf(".")
    const group = dot < 0 ? settings : settingAt(settings, key.slice(0, dot))
    if (isRecord(group)) Object.assign(group, { [key.slice(dot + 1)]: value })
  }
  return settings
}
