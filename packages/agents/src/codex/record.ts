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
  cwd: "later",
  approval_policy: "text",
} as const

export type Payload = Skimmed<typeof PAYLOAD>

export const skimRecord = skimmer({ timestamp: "time", type: "text", payload: PAYLOAD })
