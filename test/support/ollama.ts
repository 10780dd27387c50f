import { once } from "node:events"
import { createServer } from "node:http"
import { text } from "node:stream/consumers"

/** A real PNG of one pixel. The verifier asks nothing about bytes that are no image. */
export const PHOTO = Buffer.from(
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==",
  "base64",
)

/** Each gate is known by its question, not by its turn, and has the answer that a good photo gets. */
const QUESTIONS = [
  { gate: "outdoors", asks: /is outdoors/, good: "yes", bad: "no" },
  { gate: "glass", asks: /through glass/, good: "no", bad: "yes" },
  { gate: "screen", asks: /of a screen/, good: "no", bad: "yes" },
  { gate: "task", asks: /^Does the photo show/, good: "yes", bad: "no" },
]

const said = (content, done_reason = "stop") => ({
  message: { role: "assistant", content },
  done: true,
  done_reason,
})

/**
 * A scripted stand-in for Ollama, on loopback. It never looks at a photo.
 *
 * `script(...verdicts)` queues one for each next photo: "pass", the gate to fail, "cut-off", "unsure", "slow"
 * (no reply until `release()`, and then a pass), or `{ status?, body }` as the raw reply. A photo with none is
 * refused as indoors. `requests` holds `{ path, body }`; warming is "/api/generate". `shown` is what
 * "/api/show" says of the model, and may be changed.
 */
export async function startOllama({
  model = "gemma4:e4b",
  shown = { capabilities: ["completion", "vision"] },
} = {}) {
  const requests = []
  const verdicts = []
  const held = []
  let verdict = null

  async function chat({ messages }) {
    const question = QUESTIONS.find(({ asks }) => asks.test(messages.at(-1).content))
    if (!question) return { status: 400, body: { error: "the stand-in does not know this question" } }
    if (question === QUESTIONS[0]) {
      verdict = verdicts.shift() ?? "outdoors"
      if (verdict === "slow") await new Promise((resolve) => held.push(resolve))
    }
    if (verdict.body !== undefined) return verdict
    if (verdict === "cut-off") return { body: said('{"seen": "A gard', "length") }
    const answer = verdict === "unsure" ? verdict : verdict === question.gate ? question.bad : question.good
    return { body: said(JSON.stringify({ seen: "A scripted scene.", answer })) }
  }

  async function replyTo(path, body) {
    if (body.model !== model) return { status: 404, body: { error: `model '${body.model}' not found` } }
    if (path === "/api/show") return { body: shown }
    if (path === "/api/generate") return { body: { model, response: "", done: true, done_reason: "load" } }
    return path === "/api/chat" ? chat(body) : { status: 404, body: "404 page not found" }
  }

  const server = createServer(async (request, response) => {
    const sent = JSON.parse((await text(request).catch(() => "")) || "{}")
    requests.push({ path: request.url, body: sent })
    const { status = 200, body, headers } = await replyTo(request.url, sent)
    const isText = typeof body === "string"
    response.writeHead(status, { "content-type": isText ? "text/plain" : "application/json", ...headers })
    response.end(isText ? body : JSON.stringify(body))
  })
  await once(server.listen(0, "127.0.0.1"), "listening")

  return {
    host: `http://127.0.0.1:${server.address().port}`,
    requests,
    shown,
    script: (...next) => void verdicts.push(...next.flat()),
    release: () => {
      for (const resolve of held.splice(0)) resolve()
    },
    close: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
