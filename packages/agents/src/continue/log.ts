import { appendFileSync, renameSync } from "node:fs"
import { join } from "node:path"
import type { ContinueEvent } from "@lull/core/internal"
import { statOfFile } from "./files.ts"

const MAX_LOG_BYTES = 256 * 1024

/** A line for each decision. The ledger has it already, so a log that fails stops nothing. */
export function logDecision(home: string, event: ContinueEvent): void {
  const path = join(home, "run", "continue.log")
  const detail = "reason" in event ? event.reason : "standing" in event ? event.standing : "stuck"
  const words = [new Date(event.at).toISOString(), event.agent, event.session, event.type, detail]
  try {
    if ((statOfFile(path)?.size ?? 0) > MAX_LOG_BYTES) renameSync(path, `${path}.old`)
    appendFileSync(path, `${words.join(" ")}\n`, { mode: 0o600 })
  } catch {}
}
