// `lull hook <agent> <event>`. The bundle stands alone, so that `lull install` can copy it to `bin/`.
import { writeSync } from "node:fs"
import { join } from "node:path"
import { type Handled, handleHook, type Payload, readPayload } from "@lull/agents/hook"
import { messageOf } from "@lull/core/internal"
import { handedOverAt } from "./handover.ts"

const MS_PER_SECOND = 1_000
const startedAt = Math.round(Date.now() - process.uptime() * MS_PER_SECOND)
const [agent = "", event = "", where] = process.argv.slice(process.argv[2] === "hook" ? 3 : 2)
/** lull's launcher has then taken the payload, and passes it on through a pipe of its own. */
const inBackground = where === "background"
const now = inBackground ? handedOverAt(startedAt) : startedAt

/** The code that continues an agent is loaded only for someone who has turned that on. */
async function continued({ reply, stop }: Handled): Promise<Handled> {
  if (!stop) return { reply }
  try {
    const { askAtStop }: typeof import("./stop.ts") = require(join(__dirname, "stop.cjs"))
    const { todo, fault } = await askAtStop({ ...stop, env: process.env })
    return { reply: todo?.act === "send" ? stop.replyWith(todo.prompt) : reply, fault }
  } catch (error) {
    return { reply, fault: messageOf(error) }
  }
}

async function answer(payload: Payload) {
  const handled = handleHook({ agent, event, payload, env: process.env, now })
  const { reply, fault } = handled.stop ? await continued(handled) : handled
  // A prompt can be longer than a pipe takes at once.
  if (handled.stop && reply)
    await new Promise((done) => process.stdout.on("error", done).write(`${reply}\n`, done))
  else if (reply) writeSync(1, `${reply}\n`)
  if (fault) writeSync(2, `lull: ${fault}\n`)
}

// Any other exit code could block the agent, even if all that failed was a closed pipe.
readPayload({ willClose: inBackground })
  .catch(() => ({}))
  .then(answer)
  .finally(() => process.exit(0))
