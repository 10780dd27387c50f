import { setTimeout as sleep } from "node:timers/promises"
import { callersSince, isWaitOver, SECOND_MS, turnKey } from "@lull/core/internal"
import type { Caller } from "@lull/operations"
import { currentStatus, type NamedSession, type Trial } from "@lull/operations"

export type Agents = {
  /** `null` while the status cannot be read. */
  readonly sessions: readonly NamedSession[] | null
  /** Those that need you, and then those that have finished since the break began. */
  readonly calling: readonly NamedSession[]
  readonly isWaitOver: boolean
  /** You asked not to be disturbed, or are in a meeting. */
  readonly isHeld: boolean
}

/** Changes when the same agent calls for another reason. */
export const callOf = (session: NamedSession) => `${turnKey(session)} ${session.state}`

/** Gives the agents as last seen, and looks again every second until the host's signal. */
export async function watchAgents(caller: Caller, trial: Trial): Promise<() => Agents> {
  let agents: Agents = { sessions: null, calling: [], isWaitOver: false, isHeld: false }
  let atStart: readonly NamedSession[] | undefined
  async function look() {
    // A break goes on even if the ledger cannot be read.
    const status = await currentStatus(caller, trial).catch(() => undefined)
    if (!status) return { ...agents, sessions: null }
    const { agents: sessions, why } = status
    atStart ??= sessions
    const calling = callersSince(atStart, sessions)
    return { sessions, calling, isWaitOver: isWaitOver(atStart, sessions), isHeld: why.isHeld }
  }
  async function keepLooking() {
    while (await sleep(SECOND_MS, true, { signal: caller.signal }).catch(() => false)) agents = await look()
  }
  agents = await look()
  void keepLooking()
  return () => agents
}
