import type { Line } from "../lines/line.ts"
import { type Skimmed, skimmer } from "../lines/skim.ts"

const PAYLOAD = {
  type: "text",
  role: "text",
  name: "text",
  namespace: "text",
  call_id: "text",
  arguments: "later",
  input: "later",
  turn_id: "later",
  exit_code: "number",
  success: "flag",
  item: { id: "text", status: "text" },
  output: "later",
  cwd: "later",
  approval_policy: "text",
} as const

export type Payload = Skimmed<typeof PAYLOAD>

export const skimRecord = skimmer({ timestamp: "time", type: "text", payload: PAYLOAD })

/** A quarter of all lines, and dense with fields. Written in any other way, they are simply skimmed. */
const NO_NEWS = /\{"timestamp":"[^"]+","type":"event_msg","payload":\{"type":"(?:token_count|agent_message)"/y

export function tellsNothing({ text, from }: Line): boolean {
  NO_NEWS.lastIndex = from
  return NO_NEWS.test(text)
}
