import { type Caller, faultOf } from "../caller.ts"
import { agentsCheck } from "./agents.ts"
import { browserCheck, modelCheck } from "./browser.ts"
import { type Check, type Finding, finding } from "./check.ts"
import { daemonCheck } from "./daemon.ts"
import { machinesCheck, remoteCheck } from "./machines.ts"
import { reachCheck } from "./reach.ts"
import { ledgerCheck, recordingCheck, runtimeCheck, settingsCheck } from "./store.ts"
import { loginCheck, pathCheck, presenceCheck } from "./system.ts"

/** In the order shown. A new check is a line here. */
const CHECKS: readonly Check[] = [
  settingsCheck,
  ledgerCheck,
  recordingCheck,
  runtimeCheck,
  agentsCheck,
  reachCheck,
  presenceCheck,
  loginCheck,
  pathCheck,
  daemonCheck,
  browserCheck,
  modelCheck,
  machinesCheck,
  remoteCheck,
]

export type Diagnosis = { readonly now: number; readonly checks: readonly Finding[] }

/** Looks at every link, whatever else is broken. */
export async function doctor(caller: Caller, projects: readonly string[] = []) {
  const now = caller.now()
  const visit = { home: caller.home, env: caller.env, now, projects }
  const checks: Finding[] = []
  for (const { name, run } of CHECKS) {
    try {
      checks.push(...(await run(visit, caller)))
    } catch (error) {
      checks.push(finding(name, "fail", faultOf(caller, error)))
    }
  }
  return { now, checks } satisfies Diagnosis
}
