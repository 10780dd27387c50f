// A chat of Copilot in VS Code: one document, or a log of the changes to one.

import { basename, extname, join } from "node:path"
import { isRecord, type Outcome } from "@lull/core/internal"
import { type Reader, wholeRecord } from "../history/line-source.ts"
import { workspaceFolders } from "../history/places.ts"
import {
  type Fields,
  listOf,
  type Moment,
  PlainReader,
  type Telling,
  timeIn,
} from "../history/plain-reader.ts"
import type { Recorder } from "../history/recorder.ts"
import { originAmong } from "../history/source.ts"
import { asNumber, asText, fieldsOf, textOf } from "../steps/step.ts"
import { stepOf } from "./tools.ts"

const [WHOLE, SET, APPEND, DELETE] = [0, 1, 2, 3]

const OUTCOMES = new Map<unknown, Outcome>([
  [1, "done"],
  [2, "interrupted"],
  [3, "failed"],
])

const isKeyed = (value: unknown): value is Fields => typeof value === "object" && value !== null
const own = (value: unknown, key: unknown) =>
  isKeyed(value) && Object.hasOwn(value, asText(key)) ? value[asText(key)] : undefined

function change(chat: Fields, { kind, k: path, v: value, i: keptLength }: Fields) {
  if (!Array.isArray(path) || path[0] !== "requests") return
  const [parent, key] = [path.slice(0, -1).reduce(own, chat), asText(path.at(-1))]
  const fits = Array.isArray(parent) ? /^\d+$/.test(key) && Number(key) <= parent.length : key !== "__proto__"
  if (!isKeyed(parent) || !fits) return
  const list = own(parent, key)
  const kept = Array.isArray(list)
    ? list.slice(0, typeof keptLength === "number" ? keptLength : undefined)
    : []
  if (kind === SET || kind === DELETE) parent[key] = value
  else if (kind === APPEND) parent[key] = kept.concat(value ?? [])
}

/** The steps have no times of their own. A request that still runs is left to the hooks. */
function requestMoments({
  requestId,
  timestamp,
  modelState,
  result,
  isCanceled,
  response,
  modelId: model,
}: Fields): Moment[] {
  const [from, { value, completedAt }, { timings, errorDetails, usage }] = [
    timeIn(timestamp),
    fieldsOf(modelState),
    fieldsOf(result),
  ]
  const to = timeIn(completedAt ?? asNumber(from) + asNumber(fieldsOf(timings).totalElapsed))
  const outcome = modelState
    ? OUTCOMES.get(value)
    : isCanceled
      ? "interrupted"
      : errorDetails
        ? "failed"
        : "done"
  if (!from || !to || !outcome) return []
  const steps = listOf(response).flatMap(
    ({ kind, toolId }): Telling =>
      kind === "toolInvocationSerialized"
        ? [
            { is: "call", call: "", tool: asText(toolId) },
            { is: "result", call: "" },
          ]
        : [],
  )
  const key = asText(requestId)
  const { promptTokens: inputTokens, completionTokens: outputTokens } = fieldsOf(usage)
  return [
    { key, at: from, told: [{ is: "prompt", steers: false }] },
    {
      key,
      at: to,
      told: [
        { is: "work" },
        ...steps,
        { is: "end", outcome },
        { is: "tokens", model, inputTokens, outputTokens },
      ],
    },
  ]
}

export function editorChatReader(log: Recorder, isResumed: boolean, path: string): Reader<undefined> {
  let chat: Fields = {}
  function momentsOf({ requests, sessionId }: Fields): Moment[] {
    // Copilot's own id for the chat is the one that its hooks give.
    const ids = listOf(requests).map(({ result }) => textOf(fieldsOf(fieldsOf(result).metadata).sessionId))
    const id = ids.find(Boolean) ?? textOf(sessionId) ?? basename(path, extname(path))
    return [
      { session: { id, ...originAmong(workspaceFolders(join(path, "../.."))) } },
      ...listOf(requests).flatMap(requestMoments),
    ]
  }
  return {
    read(line) {
      if (isResumed) return "start over"
      const record = wholeRecord(line)
      if (!record) return "broken"
      if (record.kind === undefined) chat = record
      else if (record.kind === WHOLE && isRecord(record.v)) chat = record.v
      else change(chat, record)
      return "read"
    },
    atEnd() {
      const reader = new PlainReader(log, { momentsOf, stepOf }, undefined)
      reader.take(chat)
      reader.atEnd()
      log.storeTokens()
    },
    looksFamiliar: () =>
      Array.isArray(chat.requests) && listOf(chat.requests).every(({ requestId }) => requestId),
    save: () => undefined,
  }
}
