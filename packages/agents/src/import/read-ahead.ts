// A large backlog is read on two threads. Both take the next file that nobody has taken, and only the first thread
// stores anything, in the files' order. It never depends on the second: what that one fails to bring, it reads itself.
import { availableParallelism } from "node:os"
import { MessageChannel, type MessagePort, receiveMessageOnPort, Worker } from "node:worker_threads"
import { sumBy } from "@lull/core/internal"
import { attempt } from "@lull/ledger/internal/append"
import type { Piece, Tools } from "../history/source.ts"
import { readTranscript, type Transcript } from "./recognise.ts"

const MB = 1024 * 1024
/** Below this, the work is over before a second thread is up to speed. */
const MIN_BACKLOG_BYTES = 32 * MB
/** How far reading may be ahead of storing, which bounds the events in memory. A larger file is streamed in its turn. */
const MAX_AHEAD_BYTES = 64 * MB
/** A thread that takes longer over one file counts as lost. */
const PATIENCE_MS = 5_000

/** The places in the shared counters: the next file to take, the one being stored, and the files sent back. */
const [NEXT, STORING, SENT] = [0, 1, 2]

export type Shared = {
  readonly home: string
  readonly now: number
  readonly transcripts: readonly Transcript[]
  readonly counters: Int32Array
  readonly port: MessagePort
}

/** No pieces: the file is to be read in its turn. */
type Brought = [index: number, pieces: Piece[] | undefined]

/** Takes and reads the next file, unless there is none or it is too far ahead. */
function readNext({ transcripts, counters }: Shared, tools: Tools): Brought | undefined {
  for (;;) {
    const index = Atomics.load(counters, NEXT)
    const file = transcripts[index]
    const ahead = transcripts.slice(Atomics.load(counters, STORING), index)
    if (!file || sumBy(ahead, ({ unreadBytes }) => unreadBytes) > MAX_AHEAD_BYTES) return undefined
    if (Atomics.compareExchange(counters, NEXT, index, index + 1) !== index) continue
    const isSmall = file.unreadBytes <= MAX_AHEAD_BYTES && file.sizeBytes <= MAX_AHEAD_BYTES
    return [index, isSmall ? attempt(() => [...readTranscript(file, tools)]) : undefined]
  }
}

/** All that the second thread does. */
export function readBeside(shared: Shared, tools: Tools): void {
  const { transcripts, counters, port } = shared
  while (Atomics.load(counters, NEXT) < transcripts.length) {
    const storing = Atomics.load(counters, STORING)
    const brought = readNext(shared, tools)
    if (brought) {
      port.postMessage(brought)
      Atomics.add(counters, SENT, 1)
      Atomics.notify(counters, SENT)
    } else if (Atomics.load(counters, NEXT) < transcripts.length)
      Atomics.wait(counters, STORING, storing, PATIENCE_MS)
  }
}

function startThread(script: string, home: string, transcripts: readonly Transcript[], tools: Tools) {
  const { port1, port2: port } = new MessageChannel()
  const counters = new Int32Array(new SharedArrayBuffer(3 * Int32Array.BYTES_PER_ELEMENT))
  const shared: Shared = { home, now: tools.now, transcripts, counters, port }
  // The key is made at its first use, and both threads need the same.
  tools.fileId("")
  const worker = new Worker(script, { workerData: shared, transferList: [port] })
  worker.on("error", () => {}).unref()
  const ready = new Map<number, Piece[] | undefined>()
  let isLost = false

  function piecesOf(index: number): Piece[] | undefined {
    Atomics.store(counters, STORING, index)
    Atomics.notify(counters, STORING)
    while (!ready.has(index) && !isLost) {
      const sent = Atomics.load(counters, SENT)
      const brought: Brought | undefined = receiveMessageOnPort(port1)?.message ?? readNext(shared, tools)
      if (brought) ready.set(...brought)
      else isLost = Atomics.wait(counters, SENT, sent, PATIENCE_MS) === "timed-out"
    }
    if (isLost) stop()
    const pieces = ready.get(index)
    ready.delete(index)
    return pieces
  }
  function stop() {
    port1.close()
    void worker.terminate()
  }
  return { piecesOf, stop }
}

/** Each transcript, with a way to its pieces. `script` is one that calls `readOnThisThread`. */
export function* readAhead(
  transcripts: readonly Transcript[],
  tools: Tools,
  home: string,
  script: string | undefined,
): Generator<[Transcript, () => Iterable<Piece>]> {
  const isBacklog =
    transcripts.length > 1 && sumBy(transcripts, (file) => file.unreadBytes) >= MIN_BACKLOG_BYTES
  const thread =
    script && isBacklog && availableParallelism() > 1
      ? attempt(() => startThread(script, home, transcripts, tools))
      : undefined
  try {
    for (const [index, file] of transcripts.entries())
      yield [file, () => thread?.piecesOf(index) ?? readTranscript(file, tools)]
  } finally {
    thread?.stop()
  }
}
