import { once } from "node:events"

const BATCH_CHARS = 1 << 16

/** Joins small pieces, since each write is a system call. */
export function* batched(pieces: Iterable<string>): Generator<string> {
  let batch = ""
  for (const piece of pieces) {
    batch += piece
    if (batch.length < BATCH_CHARS) continue
    yield batch
    batch = ""
  }
  yield batch
}

/** Prints no faster than the reader reads, so that any amount fits in memory. */
export async function printAll(pieces: Iterable<string>): Promise<void> {
  for (const batch of batched(pieces)) if (!process.stdout.write(batch)) await once(process.stdout, "drain")
}
