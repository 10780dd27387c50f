// `lull hook <agent> <event>`. The bundle stands alone, so that `lull install` can copy it to `bin/`.
import { writeSync } from "node:fs"
import { handleHook, type Payload, readPayload } from "@lull/agents/hook"

const MS_PER_SECOND = 1_000
const now = Math.round(Date.now() - process.uptime() * MS_PER_SECOND)
const [agent = "", event = ""] = process.argv.slice(process.argv[2] === "hook" ? 3 : 2)

function answer(payload: Payload) {
  const { reply, fault } = handleHook({ agent, event, payload, env: process.env, now })
  if (reply) writeSync(1, `${reply}\n`)
  if (fault) writeSync(2, `lull: ${fault}\n`)
}

// Any other exit code could block the agent, even if all that failed was a closed pipe.
readPayload()
  .catch(() => ({}))
  .then(answer)
  .finally(() => process.exit(0))
