import { settingAt } from "@lull/core/internal"
import { settingList } from "@lull/core/schema"
import { type Assignment, Ledger, readSettings, settingNamed, writeSetting } from "@lull/ledger/internal"
import * as Effect from "effect/Effect"
import { recordingNow } from "./pause.ts"

export const currentSettings = (overrides: readonly Assignment[] = []) =>
  Effect.flatMap(Ledger, ({ home }) => readSettings(home, overrides))

export type ListedSetting = Effect.Effect.Success<ReturnType<typeof listSettings>>[number]

export const listSettings = (overrides: readonly Assignment[] = []) =>
  Effect.map(currentSettings(overrides), (settings) =>
    settingList.map(({ key, default: fallback, allowed, description }) => ({
      key,
      value: settingAt(settings, key),
      default: fallback,
      allowed,
      description,
    })),
  )

/** One setting's value, or a whole group's. */
export const getSetting = (key: string, overrides: readonly Assignment[] = []) =>
  Effect.gen(function* () {
    if (!settingList.some((setting) => setting.key.startsWith(`${key}.`))) yield* settingNamed(key)
    return settingAt(yield* currentSettings(overrides), key)
  })

/** With a value of `undefined`, the setting goes back to its default. */
export const changeSetting = (assignment: Assignment) =>
  Effect.gen(function* () {
    const { home } = yield* Ledger
    // Before as well as after, so that a stop of recording is noted from its start to its end.
    yield* recordingNow
    yield* writeSetting(home, assignment)
    yield* recordingNow
  })

/** The settings, each with the kind of field that a form needs for it. */
export const settingsForm = Effect.map(currentSettings(), (settings) =>
  settingList.map(({ accepts: _, ...setting }) => ({ ...setting, value: settingAt(settings, setting.key) })),
)

/** Makes all of the changes, or none if one is wrong. */
export const changeSettings = (assignments: readonly Assignment[]) =>
  Effect.gen(function* () {
    for (const { key } of assignments) yield* settingNamed(key)
    yield* currentSettings(assignments.filter(({ value }) => value !== undefined))
    yield* Effect.forEach(assignments, changeSetting)
  })
