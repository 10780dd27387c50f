// All that `lull hook` runs. Nothing here loads Effect or reads history.
import { messageOf } from "@lull/core"
import type { Env } from "@lull/ledger/append"
import type { Payload } from "./hooks.ts"
import { callerOf } from "./list.ts"
import { record } from "./record.ts"

export { readPayload } from "./stdin.ts"
export type { Payload }

export type HookCall = {
  readonly agent: string
  readonly event: string
  readonly payload: Payload
  readonly env: Env
  readonly now: number
}

/** Records one call of a hook. It never throws: the agent must get its reply whatever went wrong. */
export function handleHook({ agent, event, payload, env, now }: HookCall): { reply: string; fault?: string } {
  const caller = callerOf(agent, event, payload)
  if (!caller.hooks) return { reply: "", fault: `There are no hooks for an agent called "${agent}".` }
  const reply = caller.hooks.reply(caller.event)
  try {
    record(caller.hooks, caller.event, payload, env, now)
    return { reply }
  } catch (error) {
    return { reply, fault: messageOf(error) }
  }
}
