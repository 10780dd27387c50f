import type { OutdoorTask } from "@lull/core"
import type { Ollama } from "ollama/browser"
import { addressOf } from "./address.ts"
import { ANSWER_FORMAT, readAnswer } from "./answer.ts"
import { GATES, type Gate, questionOf, RULES } from "./gates.ts"
import { cloudProblem, shownProblem } from "./model.ts"
import { photoProblem } from "./photo.ts"
import { clientOf, explain } from "./server.ts"

/** A popup waits for this answer, and it needs no model to be loaded. */
const READY_TIMEOUT_MS = 5000
/** Ollama unloads a model after 5 minutes, which is less than a lock may last. */
const KEEP_LOADED = "25m"
/** Many times what a sentence and an answer take. It stops a model that rambles. */
const MAX_REPLY_TOKENS = 200

export type VerifierOptions = {
  /** The value of OLLAMA_HOST. */
  readonly host?: string | undefined
  readonly model: string
  /** For each reply. */
  readonly timeoutMs: number
}
export type VerifyOptions = {
  /** Called before each question. `index` counts from 0. */
  readonly onGate?: ((gate: Gate, index: number) => void) | undefined
  readonly signal?: AbortSignal | undefined
}
export type Readiness = { readonly isReady: boolean; readonly message: string | null }
export type Judgement = {
  /** "refused" is the model's clear word against the photo. "unclear" says nothing about the photo. */
  readonly verdict: "passed" | "refused" | "unclear"
  /** Where it stopped: null for a pass, and when nothing could be asked. */
  readonly gate: Gate | null
  readonly reason: string
  readonly tookMs: number
}
/** No promise of these rejects. */
export type Verifier = {
  readonly ready: () => Promise<Readiness>
  readonly warm: () => Promise<void>
  readonly verify: (photo: Uint8Array, task: OutdoorTask, options?: VerifyOptions) => Promise<Judgement>
}

type Outcome = Omit<Judgement, "tookMs">
type Sent = { readonly reply: unknown } | { readonly problem: string }

const unclear = (gate: Gate | null, reason: string): Outcome => ({ verdict: "unclear", gate, reason })

/** What a reply means for a photo, or null if it may go on to the next gate. */
function stopAt(gate: Gate, task: OutdoorTask, reply: unknown): Outcome | null {
  const read = readAnswer(reply)
  if (read === "cut-off") return unclear(gate, "The model's reply was cut off. Try again.")
  if (read === "unreadable") return unclear(gate, "The model's reply could not be read. Try again.")
  const seen = read.seen && ` The model saw: ${read.seen}`
  if (read.answer === "unsure") return unclear(gate, `The model could not tell. Try a clearer photo.${seen}`)
  if (read.answer === RULES[gate].passesOn) return null
  return { verdict: "refused", gate, reason: `${RULES[gate].refusal(task)}${seen}` }
}

export function createVerifier({ host, model, timeoutMs }: VerifierOptions): Verifier {
  const address = addressOf(host)

  async function send(
    request: (client: Ollama) => Promise<unknown>,
    limitMs: number,
    signal?: AbortSignal,
  ): Promise<Sent> {
    if (!address) return { problem: "OLLAMA_HOST is no address. Write it as host:port or http://host:port." }
    const stopper = new AbortController()
    const stop = () => stopper.abort()
    const timer = setTimeout(stop, limitMs)
    signal?.addEventListener("abort", stop)
    try {
      signal?.throwIfAborted()
      return { reply: await request(clientOf(address, stopper.signal)) }
    } catch (error) {
      if (signal?.aborted) return { problem: "The check was stopped." }
      if (stopper.signal.aborted) return { problem: `Ollama did not reply within ${limitMs / 1000} s.` }
      return { problem: explain(error, address, model) }
    } finally {
      clearTimeout(timer)
      signal?.removeEventListener("abort", stop)
    }
  }

  async function modelProblem(limitMs: number, signal?: AbortSignal) {
    const inCloud = address && cloudProblem(address, model)
    if (inCloud) return inCloud
    const sent = await send((client) => client.show({ model }), limitMs, signal)
    return "problem" in sent ? sent.problem : shownProblem(sent.reply, model)
  }

  const ask = (question: string, image: string) => (client: Ollama) =>
    client.chat({
      model,
      messages: [{ role: "user", content: question, images: [image] }],
      think: false,
      format: ANSWER_FORMAT,
      options: { temperature: 0, num_predict: MAX_REPLY_TOKENS },
      keep_alive: KEEP_LOADED,
    })

  async function judge(photo: Uint8Array, task: OutdoorTask, { onGate, signal }: VerifyOptions) {
    // The model is looked up for each photo, since its name may by now stand for one in a cloud.
    const problem = photoProblem(photo) ?? (await modelProblem(timeoutMs, signal))
    if (problem) return unclear(null, problem)
    const image = Buffer.from(photo).toString("base64")
    for (const [index, gate] of GATES.entries()) {
      onGate?.(gate, index)
      const sent = await send(ask(questionOf(gate, task), image), timeoutMs, signal)
      const stop = "problem" in sent ? unclear(gate, sent.problem) : stopAt(gate, task, sent.reply)
      if (stop) return stop
    }
    return { verdict: "passed", gate: null, reason: "Outdoors, and the task is done." } satisfies Outcome
  }

  return {
    async ready() {
      const message = await modelProblem(READY_TIMEOUT_MS)
      return { isReady: message === null, message }
    },
    async warm() {
      if (await modelProblem(READY_TIMEOUT_MS)) return
      // Ollama gives up a load when its request ends, and a first load can outlast a reply's limit.
      const limitMs = timeoutMs * GATES.length
      await send((client) => client.generate({ model, prompt: "", keep_alive: KEEP_LOADED }), limitMs)
    },
    async verify(photo, task, options = {}) {
      const start = performance.now()
      const outcome = await judge(photo, task, options)
      return { ...outcome, tookMs: Math.round(performance.now() - start) }
    },
  }
}
