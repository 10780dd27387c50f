import { expiries, type Settings } from "@lull/core/internal"
import {
  attempt,
  dayFiles,
  identifyProjects,
  needsSweep,
  notedLimits,
  noteLimits,
  readExclusions,
  readHistory,
  unidentified,
} from "@lull/ledger/internal"
import { type Caller, exclusively } from "./caller.ts"
import { declareErased, sweepAll } from "./erasing.ts"
import { currentSettings } from "./settings.ts"

/** A fold drops the snapshots that hold what has expired, and keeps those before them. */
export function renewSnapshots({ home, zone, now }: Caller, settings: Settings): void {
  readHistory(home, { settings, now: now(), zone: zone() })
}

/** What the saved limits call for. One that is tried with `--set` erases nothing. */
export function dueExpiries(caller: Caller, { isAsked = false } = {}) {
  const { home } = caller
  const [settings, now] = [currentSettings(caller), caller.now()]
  noteLimits(home, settings, now)
  const { lines, erasures: standing } = readExclusions(home)
  const limits = notedLimits(home, lines).filter(({ days }) => days > 0)
  const recordedDays = limits.length === 0 ? [] : dayFiles(home).map(({ day }) => day)
  return expiries({ limits, standing, now, recordedDays, isAsked })
}

const isUnswept = (caller: Caller) => dueExpiries(caller).length > 0 || needsSweep(caller.home)

/** Whether `tidy` has work to do. It reads no events. */
export const isUntidy = (caller: Caller) => isUnswept(caller) || unidentified(caller.home).length > 0

/** Asks git about new projects, applies retention, and removes from this machine's files what is erased. */
export async function tidy(caller: Caller, patienceMs?: number) {
  const { home, env } = caller
  // On a full disk they stay apart for now.
  attempt(() => identifyProjects(home, env))
  if (!isUnswept(caller)) return
  const settings = currentSettings(caller)
  function expireAndSweep() {
    const [due, now] = [dueExpiries(caller), caller.now()]
    declareErased(caller, due, settings)
    return sweepAll(caller, { now }).lines > 0 || due.length > 0
  }
  if (await exclusively(caller, expireAndSweep, patienceMs)) renewSnapshots(caller, settings)
}
