// The checks of lull's own folder.

import { accessSync, constants, existsSync, statSync } from "node:fs"
import { join } from "node:path"
import { runtimeFault, runtimeVersion } from "@lull/agents/internal"
import {
  dayFiles,
  knownMachine,
  lastGoodPath,
  readHistory,
  settingsPath,
  skippedEvents,
  skippedExclusions,
} from "@lull/ledger/internal"
import { openRecording } from "@lull/ledger/internal/append"
import { settingsAndFault } from "../settings.ts"
import { type Check, finding } from "./check.ts"
import { tryWriting } from "./try-writing.ts"

export const changedAt = (path: string | undefined) =>
  path !== undefined && existsSync(path) ? Math.floor(statSync(path).mtimeMs) : undefined

export const settingsCheck: Check = {
  name: "settings",
  run: ({ home }, caller) => {
    const { fault } = settingsAndFault(caller)
    const [file, copy] = [settingsPath(home), lastGoodPath(home)]
    if (fault === null) return [finding("settings", "ok", existsSync(file) ? file : "the defaults")]
    const mend = `edit ${file}${existsSync(copy) ? `, or copy ${copy} over it` : ""}`
    return [finding("settings", "fail", fault, { mend })]
  },
}

const MAX_LISTED = 20

/** The reader has counted the damaged events, so the files are searched only until the list is full. */
function damageIn(home: string, skippedLines: number) {
  const exclusions = [...skippedExclusions(home)]
  const total = exclusions.length + skippedLines
  const [skipped, wanted] = [exclusions.slice(0, MAX_LISTED), Math.min(total, MAX_LISTED)]
  for (const line of skipped.length < wanted ? skippedEvents(home) : []) {
    if (skipped.push(line) === wanted) break
  }
  return { total, skipped }
}

export const ledgerCheck: Check = {
  name: "ledger",
  run: ({ home, now }, caller) => {
    const own = knownMachine(home)
    const latest = dayFiles(home).findLast(({ machine }) => machine === own)?.path
    tryWriting(own === undefined ? home : join(home, "ledger", own))
    if (latest) accessSync(latest, constants.W_OK)
    const lastWorkedAt = changedAt(latest)
    const { settings } = settingsAndFault(caller)
    const { skippedLines } = readHistory(home, { settings, now, zone: caller.zone(), saves: false })
    const { total, skipped } = damageIn(home, skippedLines)
    if (total === 0) return [finding("ledger", "ok", `${home} can be written`, { lastWorkedAt })]
    const lines = total === 1 ? "1 damaged line is" : `${total} damaged lines are`
    const listed = total > skipped.length ? `. These are ${skipped.length} of them` : ""
    const detail = `${lines} skipped, and all the rest is read${listed}`
    const mend = "let a running sync finish. Then correct or delete these lines, or leave them"
    return [{ ...finding("ledger", "warn", detail, { lastWorkedAt, mend }), skipped }]
  },
}

export const recordingCheck: Check = {
  name: "recording",
  run: ({ home, env, now }) => {
    const pause = openRecording(home, env, now).pauseAt(now)
    if (!pause) return [finding("recording", "ok", "on")]
    const [detail, mend] =
      pause.cause === "disabled"
        ? ["turned off in the settings", "lull config set enabled true"]
        : ["paused", "lull resume"]
    return [finding("recording", "warn", detail, { lastWorkedAt: pause.from, mend })]
  },
}

export const runtimeCheck: Check = {
  name: "runtime",
  run: ({ home }) => {
    const [fault, version] = [runtimeFault(home), runtimeVersion(home)]
    if (fault) return [finding("runtime", "fail", fault, { mend: "lull setup" })]
    return version === undefined
      ? [finding("runtime", "off", "not installed", { mend: "lull setup" })]
      : [finding("runtime", "ok", `version ${version} in ${join(home, "bin")}`)]
  },
}
