// How the daemon's streams and refusals look on the wire, for each client that reads them without Effect.
import { isRecord, parseJson } from "@lull/core/internal"

const DATA = "data: "

/** One server-sent event. JSON has no line breaks, so it is always one line. */
export const lineOfState = (state: { readonly now: number }) => `${DATA}${JSON.stringify(state)}\n\n`

export const valueInLine = (line: string): unknown =>
  line.startsWith(DATA) ? parseJson(line.slice(DATA.length)) : undefined

/** Many times the largest state. Once the daemon has gone, any program may have its port. */
const MAX_LINE_CHARACTERS = 8_000_000

/** Takes a stream's text piece by piece, and gives the lines that each completes. One that is too long is dropped. */
export function lineSplitter() {
  let open: string | undefined = ""
  return (piece: string): string[] =>
    piece.split("\n").flatMap((part, index) => {
      const ended = index > 0 ? open : undefined
      if (index > 0) open = ""
      if (open !== undefined) open = open.length + part.length > MAX_LINE_CHARACTERS ? undefined : open + part
      return ended ?? []
    })
}

/** The whole lines of what `fetch` is being sent. */
export async function* linesOf(body: ReadableStream<Uint8Array>) {
  const [reader, decoder] = [body.getReader(), new TextDecoder()]
  const split = lineSplitter()
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read())
    yield* split(decoder.decode(chunk.value, { stream: true }))
}

/** Why the daemon refused, if its answer says. */
export const refusalIn = (answer: unknown) =>
  isRecord(answer) && typeof answer.message === "string" ? answer.message : undefined
