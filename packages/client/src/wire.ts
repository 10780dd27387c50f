// How the daemon's streams and refusals look on the wire, for each client that reads them without Effect.
import { isRecord, parseJson } from "@lull/core/internal"

const DATA = "data: "

/** One server-sent event. JSON has no line breaks, so it is always one line. */
export const lineOfState = (state: { readonly now: number }) => `${DATA}${JSON.stringify(state)}\n\n`

export const valueInLine = (line: string): unknown =>
  line.startsWith(DATA) ? parseJson(line.slice(DATA.length)) : undefined

/** The whole lines of what `fetch` is being sent. */
export async function* linesOf(body: ReadableStream<Uint8Array>) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()]
  let rest = ""
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (rest + decoder.decode(chunk.value, { stream: true })).split("\n")
    rest = lines.pop() ?? ""
    yield* lines
  }
}

/** Why the daemon refused, if its answer says. */
export const refusalIn = (answer: unknown) =>
  isRecord(answer) && typeof answer.message === "string" ? answer.message : undefined
