import { once } from "node:events"
import { createServer } from "node:http"
import { OUTDOOR_TASKS } from "@lull/core"
import { createVerifier } from "../../packages/verifier/src/index.ts"
import { PHOTO } from "../../test/support/ollama.ts"

const SHOWN = JSON.stringify({ capabilities: ["completion", "vision"], remote_host: "" })
const CONTENT = JSON.stringify({ seen: "A desk.", answer: "no" })
const chatOf = (content) => JSON.stringify({ message: { content }, done: true, done_reason: "stop" })
const CHAT = chatOf(CONTENT)
const ERROR = JSON.stringify({ error: "out of memory" })

/** Where each sample stands in what Ollama says. */
const REPLIES = new Map([
  [SHOWN, (bytes) => ({ shown: bytes })],
  [CHAT, (bytes) => ({ chat: bytes })],
  [CONTENT, (bytes) => ({ chat: chatOf(bytes.toString()) })],
  [ERROR, (bytes) => ({ chat: bytes, status: 500 })],
])

async function read(bytes, _, sample) {
  const { shown = SHOWN, chat = CHAT, status = 200 } = REPLIES.get(sample)(bytes)
  const server = createServer((request, response) => {
    const isChat = request.url === "/api/chat"
    response.writeHead(isChat ? status : 200, { "content-type": "application/json" })
    response.end(isChat ? chat : shown)
  }).listen(0, "127.0.0.1")
  await once(server, "listening")
  const host = `127.0.0.1:${server.address().port}`
  const { reason } = await createVerifier({ host, model: "m", timeoutMs: 120_000 }).verify(
    PHOTO,
    OUTDOOR_TASKS[0],
  )
  server.close().closeAllConnections()
  if (reason.length > 1_000) throw new Error(`its reason has ${reason.length} characters`)
  if (reason.includes("does not answer")) throw new Error("it says that Ollama does not answer, which did")
  return /A desk\.$|out of memory$/.test(reason) ? undefined : reason
}

export const VERIFIER = { verifier: { samples: [...REPLIES.keys()], read } }
