import { isRecord } from "../events/check.ts"
import type { Settings } from "../schema/settings.ts"
import { defaultSettings } from "./defaults.ts"

export type { Settings }

/** Any part of the settings, such as `{ clock: { pauseMinutes: 10 } }`. */
export type SomeSettings = {
  readonly [Key in keyof Settings]?: Settings[Key] extends readonly unknown[]
    ? Settings[Key]
    : Partial<Settings[Key]>
}

/** Fills in what `some` leaves out. It checks no ranges: `@lull/core/schema` does that. */
export function withDefaults(some: SomeSettings = {}): Settings {
  const given: Record<string, unknown> = some
  const filled = Object.entries(defaultSettings).map(([key, fallback]) => {
    const value = given[key] ?? fallback
    return [key, isRecord(fallback) && isRecord(value) ? { ...fallback, ...value } : value]
  })
  return Object.fromEntries(filled)
}

/** The value or the group under a dotted key. */
export const settingAt = (settings: unknown, key: string): unknown =>
  key.split(".").reduce((group, name) => (isRecord(group) ? group[name] : undefined), settings)
