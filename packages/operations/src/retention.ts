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
import { declareErased, sweepAll } from "./erasing.ts"
import { exclusively, type Host } from "./host.ts"
import { currentSettings } from "./settings.ts"

/** A fold drops the snapshots that hold what has expired, and keeps those before them. */
export function renewSnapshots({ home, zone, now }: Host, settings: Settings): void {
  readHistory(home, { settings, now: now(), zone: zone() })
}

/** What the saved limits call for. One that is tried with `--set` erases nothing. */
export function dueExpiries(host: Host, { isAsked = false } = {}) {
  const { home } = host
  const [settings, now] = [currentSettings(host), host.now()]
  noteLimits(home, settings, now)
  const { lines, erasures: standing } = readExclusions(home)
  const limits = notedLimits(home, lines).filter(({ days }) => days > 0)
  const recordedDays = limits.length === 0 ? [] : dayFiles(home).map(({ day }) => day)
  return expiries({ limits, standing, now, recordedDays, isAsked })
}

const isUnswept = (host: Host) => dueExpiries(host).length > 0 || needsSweep(host.home)

/** Whether `tidy` has work to do. It reads no events. */
export const isUntidy = (host: Host) => isUnswept(host) || unidentified(host.home).length > 0

/** Asks git about new projects, applies retention, and removes from this machine's files what is erased. */
export async function tidy(host: Host, patienceMs?: number) {
  const { home, env } = host
  // On a full disk they stay apart for now.
  attempt(() => identifyProjects(home, env))
  if (!isUnswept(host)) return
  const settings = currentSettings(host)
  function expireAndSweep() {
    const [due, now] = [dueExpiries(host), host.now()]
    declareErased(host, due, settings)
    return sweepAll(host, { now }).lines > 0 || due.length > 0
  }
  if (await exclusively(host, expireAndSweep, patienceMs)) renewSnapshots(host, settings)
}
