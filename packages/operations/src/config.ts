// What `lull config` and the settings form can ask for.
import { conflictIn, MIN_BREAK_SECONDS, settingAt } from "@lull/core/internal"
import { settingList } from "@lull/core/schema"
import {
  type Assignment,
  allowedFor,
  checked,
  Ledger,
  lenientSettings,
  noteLimits,
  onDisk,
  readSettings,
  writeSetting,
} from "@lull/ledger/internal"
import * as Clock from "effect/Clock"
import * as Data from "effect/Data"
import * as Effect from "effect/Effect"
import { Host } from "./host.ts"
import { importBeforePause } from "./import.ts"
import { noteLeftOut } from "./left-out.ts"
import { recordingNow } from "./pause.ts"
import { notesOn } from "./setting-notes.ts"
import { currentSettings } from "./settings.ts"
import { strictNotes } from "./strict-needs.ts"

const STRICT = "strict.enabled"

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
    if (!settingList.some((setting) => setting.key.startsWith(`${key}.`))) yield* allowedFor(key)
    return settingAt(yield* currentSettings(overrides), key)
  })

class NotSaved extends Data.TaggedError("NotSaved")<{ readonly message: string }> {}

/** A file may hold such a length, which is then read as the shortest that counts. */
const refuseShortBreak = ({ key, value }: Assignment) =>
  key === "breaks.seconds" && Number(value) > 0 && Number(value) < MIN_BREAK_SECONDS
    ? Effect.fail(
        new NotSaved({
          message: `A break under ${MIN_BREAK_SECONDS} seconds does not count. Give 0, or ${MIN_BREAK_SECONDS} or more.`,
        }),
      )
    : Effect.void

const store = (assignment: Assignment) =>
  Effect.gen(function* () {
    const { home } = yield* Ledger
    const noteDown = (isAsking: boolean) =>
      Effect.gen(function* () {
        const now = yield* Clock.currentTimeMillis
        yield* recordingNow
        yield* onDisk(home, () => noteLimits(home, lenientSettings(home).settings, now, isAsking))
      })
    if (assignment.key === "enabled" && assignment.value === false) yield* importBeforePause
    // Before as well as after, so that what the old settings held back is noted from its start to its end.
    yield* noteDown(false)
    yield* writeSetting(home, assignment)
    yield* noteDown(true)
    if (assignment.key === "enabled" || assignment.key === "excludePaths") yield* noteLeftOut
  })

const refuseUnfit = (assignments: readonly Assignment[]) =>
  Effect.gen(function* () {
    yield* Effect.forEach(assignments, refuseShortBreak)
    const message = conflictIn(lenientSettings((yield* Ledger).home).settings, assignments)
    if (message) yield* new NotSaved({ message })
  })

/** With a value of `undefined`, the setting goes back to its default. */
export const changeSetting = (assignment: Assignment) =>
  Effect.andThen(refuseUnfit([assignment]), store(assignment))

/** What a setting's value comes to on this machine, such as the projects that a glob covers. */
export const settingNotes = (key: string) =>
  Effect.gen(function* () {
    const [{ home }, { env }] = [yield* Ledger, yield* Host]
    const { settings } = lenientSettings(home)
    return key === STRICT ? yield* strictNotes(settings) : notesOn(key, { home, env, settings })
  })

/** The settings, each with its notes and the kind of field that a form needs for it. */
export const settingsForm = Effect.gen(function* () {
  const [{ home }, { env }, settings] = [yield* Ledger, yield* Host, yield* currentSettings()]
  const ofStrict = yield* strictNotes(settings)
  return settingList.map(({ accepts: _, ...setting }) => ({
    ...setting,
    value: settingAt(settings, setting.key),
    notes: setting.key === STRICT ? ofStrict : notesOn(setting.key, { home, env, settings }),
  }))
})

/**
 * Makes all of the changes, or none if one is wrong. A broken file is left alone: a change would not hold, and
 * one that was made from the last good settings could overwrite what the user has typed since.
 */
export const changeSettings = (assignments: readonly Assignment[]) =>
  Effect.gen(function* () {
    for (const { key, value } of assignments)
      yield* value === undefined ? allowedFor(key) : checked(key, value)
    yield* refuseUnfit(assignments)
    yield* Effect.mapError(
      readSettings((yield* Ledger).home),
      ({ message }) =>
        new NotSaved({ message: `Nothing was saved. Mend the settings file first. ${message}` }),
    )
    yield* Effect.forEach(assignments, store)
  })
