// The half that runs in OpenCode's server: it records, and it continues.
import { fieldsOf, recordLive } from "@lull/agents/internal/opencode"
import { messageOf } from "@lull/core/internal"
import type { Chat } from "./chat.ts"
import { followChats } from "./chats.ts"
import { keepContinuing } from "./continuing.ts"
import type { ServerInput } from "./host.ts"
import { quietly } from "./quietly.ts"
import { cannotWrite, warnOnce } from "./stops.ts"
import type { Told } from "./translate.ts"

const RIVAL = /opencode-idle-continue|idle-continue\.[cm]?[jt]s\b/

async function server({ client, directory }: ServerInput) {
  // The user's copy, a project's and the npm package may all be loaded. The first does the work.
  const claim = Symbol.for(`lull.opencode:${directory}`)
  if (Reflect.has(globalThis, claim)) return {}
  Reflect.set(globalThis, claim, true)

  const warn = warnOnce(client)
  let hasRival = false

  function store(chat: Chat, told: Told[]): boolean {
    try {
      return recordLive(
        chat.id,
        directory,
        (call) => told.flatMap((each) => (typeof each === "function" ? each(call) : each)),
        process.env,
      )
    } catch (error) {
      warn(cannotWrite(messageOf(error)))
      return false
    }
  }

  const { chats, prompted, heard, closeAll } = followChats(store, (chat) => lookAt(chat))
  const lookAt = keepContinuing({ client, directory, chats, warn, hasRival: () => hasRival })

  return {
    config: quietly((config: unknown) => {
      hasRival = RIVAL.test(JSON.stringify(fieldsOf(config).plugin ?? []))
    }),
    "chat.message": quietly(({ sessionID }: { sessionID: string }, output: unknown) => {
      const { message, parts } = fieldsOf(output)
      prompted(sessionID, message, parts, Date.now())
    }),
    event: quietly(({ event }: { event: unknown }) => heard(event, Date.now())),
    dispose: quietly(() => {
      Reflect.deleteProperty(globalThis, claim)
      closeAll()
    }),
  }
}

export default { id: "lull", server }
