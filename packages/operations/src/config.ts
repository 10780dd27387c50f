// What `lull config` and the settings form can ask for.

import { conflictIn, MIN_BREAK_SECONDS, messageOf, settingAt } from "@lull/core/internal"
import { settingList } from "@lull/core/schema"
import {
  type Assignment,
  allowedFor,
  checked,
  lenientSettings,
  noteLimits,
  saveSetting,
  settingsIn,
} from "@lull/ledger/internal"
import type { Caller } from "./caller.ts"
import { explaining } from "./explaining.ts"
import { noteLeftOut } from "./left-out.ts"
import { importBeforePausing, recordingNow } from "./pause.ts"
import { notesOn } from "./setting-notes.ts"
import { currentSettings } from "./settings.ts"
import { strictNotes } from "./strict-needs.ts"

const STRICT = "strict.enabled"

export type ListedSetting = ReturnType<typeof listSettings>[number]

export function listSettings(caller: Caller, overrides: readonly Assignment[] = []) {
  const settings = currentSettings(caller, overrides)
  return settingList.map(({ key, default: fallback, allowed, description }) => ({
    key,
    value: settingAt(settings, key),
    default: fallback,
    allowed,
    description,
  }))
}

/** One setting's value, or a whole group's. */
export function getSetting(caller: Caller, key: string, overrides: readonly Assignment[] = []) {
  if (!settingList.some((setting) => setting.key.startsWith(`${key}.`))) allowedFor(key)
  return settingAt(currentSettings(caller, overrides), key)
}

/** A file may hold such a length, which is then read as the shortest that counts. */
function refuseShortBreak({ key, value }: Assignment) {
  if (key === "breaks.seconds" && Number(value) > 0 && Number(value) < MIN_BREAK_SECONDS)
    throw new Error(
      `A break under ${MIN_BREAK_SECONDS} seconds does not count. Give 0, or ${MIN_BREAK_SECONDS} or more.`,
    )
}

async function store(caller: Caller, assignment: Assignment) {
  const { home } = caller
  function noteDown(isAsking: boolean) {
    const now = caller.now()
    recordingNow(caller)
    noteLimits(home, lenientSettings(home).settings, now, isAsking)
  }
  if (assignment.key === "enabled" && assignment.value === false) await importBeforePausing(caller)
  // Before as well as after, so that what the old settings held back is noted from its start to its end.
  noteDown(false)
  await saveSetting(home, assignment)
  noteDown(true)
  if (assignment.key === "enabled" || assignment.key === "excludePaths") await noteLeftOut(caller)
}

function refuseUnfit(caller: Caller, assignments: readonly Assignment[]) {
  for (const each of assignments) refuseShortBreak(each)
  const message = conflictIn(lenientSettings(caller.home).settings, assignments)
  if (message) throw new Error(message)
}

/** With a value of `undefined`, the setting goes back to its default. */
export async function changeSetting(caller: Caller, assignment: Assignment) {
  refuseUnfit(caller, [assignment])
  await store(caller, assignment)
}

/** What a setting's value comes to on this machine, such as the projects that a glob covers. */
export async function settingNotes(caller: Caller, key: string) {
  const { home, env } = caller
  const { settings } = lenientSettings(home)
  return key === STRICT ? await strictNotes(caller, settings) : notesOn(key, { home, env, settings })
}

/** The settings, each with its notes and the kind of field that a form needs for it. */
export async function settingsForm(caller: Caller) {
  const { home, env } = caller
  const settings = currentSettings(caller)
  const ofStrict = await strictNotes(caller, settings)
  return settingList.map(({ accepts: _, ...setting }) => ({
    ...setting,
    value: settingAt(settings, setting.key),
    notes: setting.key === STRICT ? ofStrict : notesOn(setting.key, { home, env, settings }),
  }))
}

/**
 * Makes all of the changes, or none if one is wrong. A broken file is left alone: a change would not hold, and
 * one that was made from the last good settings could overwrite what the user has typed since.
 */
export async function changeSettings(caller: Caller, assignments: readonly Assignment[]) {
  for (const { key, value } of assignments)
    if (value === undefined) allowedFor(key)
    else checked(key, value)
  refuseUnfit(caller, assignments)
  explaining(
    (error) => `Nothing was saved. Mend the settings file first. ${messageOf(error)}`,
    () => settingsIn(caller.home),
  )
  for (const each of assignments) await store(caller, each)
}
