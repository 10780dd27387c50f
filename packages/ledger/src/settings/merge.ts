import { defaultSettings, isRecord, type Settings } from "@lull/core"

/** The settings with some values changed. The last of a key wins. Nothing is checked here. */
export function withValues(
  values: readonly { readonly key: string; readonly value: unknown }[],
  base: Settings = defaultSettings,
): Settings {
  const settings: Settings = JSON.parse(JSON.stringify(base))
  for (const { key, value } of values) {
    const names = key.split(".")
    const last = names.pop() ?? ""
    const group = names.reduce<unknown>(
      (above, name) => (isRecord(above) ? above[name] : undefined),
      settings,
    )
    if (isRecord(group)) group[last] = value
  }
  return settings
}
