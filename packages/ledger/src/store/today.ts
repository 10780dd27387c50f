// A heavy day takes longer to fold than all else that a report does, so the store keeps how far it got.
import { type LullEvent, MINUTE_MS } from "@lull/core/internal"
import { checkedFile, checksumOf } from "../cache.ts"

/** An import seldom adds events that are older than this, and than the import before it. */
const SETTLED_MS = 10 * MINUTE_MS
/** To fold fewer takes less time than to write the state. */
const WORTH_SAVING = 300

type Checkpoint<Value> = { readonly count: number; readonly checksum: number; readonly value: Value }

export type Folding<Value> = {
  /** Of `start`. */
  readonly key: string
  readonly start: () => Value
  readonly advance: (from: Value, events: readonly LullEvent[]) => Value
  readonly now: number
  readonly saves: boolean
}

/** Folds today's events, from the checkpoint if they still begin with the very events that it has. */
export function foldToday<Value>(home: string, events: readonly LullEvent[], folding: Folding<Value>): Value {
  const { key, start, advance, now, saves } = folding
  const file = checkedFile<Checkpoint<Value>>(home, "snapshots/today.json")
  const checksumTo = (count: number) => checksumOf(Buffer.from(JSON.stringify(events.slice(0, count))))
  const stored = events.length >= WORTH_SAVING ? file.read(key) : undefined
  let { count, value } =
    stored && stored.checksum === checksumTo(stored.count) ? stored : { count: 0, value: start() }
  const settled = events.findLastIndex(({ at }) => at <= now - SETTLED_MS) + 1
  if (saves && settled - count >= WORTH_SAVING) {
    ;[count, value] = [settled, advance(value, events.slice(count, settled))]
    file.write(key, { count, checksum: checksumTo(count), value })
  }
  return advance(value, events.slice(count))
}
