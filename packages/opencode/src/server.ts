// The half that runs in OpenCode's server: it records, and it continues.
import { fieldsOf, recordLive } from "@lull/agents/internal/opencode"
import { messageOf } from "@lull/core/internal"
import type { Chat } from "./chat.ts"
import { followChats } from "./chats.ts"
import { keepContinuing } from "./continuing.ts"
import type { ServerInput } from "./host.ts"
import { isRun } from "./prompts.ts"
import { quietly } from "./quietly.ts"
import { cannotWrite, warnOnce } from "./stops.ts"
import type { Told } from "./translate.ts"
import { translator } from "./version-2/events.ts"
import { clientOf, type ServerContext } from "./version-2/host.ts"

const RIVAL = /opencode-idle-continue|idle-continue\.[cm]?[jt]s\b/

function start({ client, directory }: ServerInput) {
  // The user's copy, a project's and the npm package may all be loaded. The first does the work.
  const claim = Symbol.for(`lull.opencode:${directory}`)
  if (Reflect.has(globalThis, claim)) return undefined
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
    prompted,
    heard,
    config: quietly((config: unknown) => {
      hasRival = RIVAL.test(JSON.stringify(fieldsOf(config).plugin ?? []))
    }),
    dispose: quietly(() => {
      Reflect.deleteProperty(globalThis, claim)
      closeAll()
    }),
  }
}

/** What version 1 calls. */
async function server(input: ServerInput) {
  const started = start(input)
  if (!started) return {}
  const { prompted, heard, config, dispose } = started
  return {
    config,
    dispose,
    "chat.message": quietly(({ sessionID }: { sessionID: string }, output: unknown) => {
      const { message, parts } = fieldsOf(output)
      prompted(sessionID, message, parts, Date.now(), isRun(process.argv))
    }),
    event: quietly(({ event }: { event: unknown }) => heard(event, Date.now())),
  }
}

/** What version 2 calls. */
function setup(context: ServerContext) {
  // Version 1 may call this too, with no sessions to follow.
  if (!context.session?.interrupt) return undefined
  const { directory } = context.location
  const started = start({ client: clientOf(context), directory })
  if (!started) return undefined
  const [stopper, take] = [new AbortController(), quietly(translator(directory, started))]
  quietly(async () => {
    for await (const event of context.event.subscribe({ signal: stopper.signal })) take(event, Date.now())
  })()
  return () => {
    stopper.abort()
    return started.dispose()
  }
}

export default { id: "lull", server, setup }
