import { closeSync, fstatSync, fsyncSync, openSync, readSync, statSync, writeFileSync } from "node:fs"
import { dirname, join } from "node:path"
import {
  DAY_MS,
  filingDay,
  groupBy,
  hashId,
  isEvent,
  type LullEvent,
  MAX_EVENT_BYTES,
  utcDate,
} from "@lull/core/internal"
import { inFolderOf, PRIVATE_FILE } from "./disk.ts"
import { flushFolder } from "./flush.ts"
import { machineOf } from "./home.ts"
import { withParents } from "./repository.ts"

export const NEWLINE = 0x0a
/** UTF-8 needs at most this many bytes for one UTF-16 unit. */
const MAX_BYTES_PER_UNIT = 3

/** No transcript could bring it back after a power cut, and no agent waits for it. */
const isOnlyRecord = (event: LullEvent) => !("agent" in event) && event.via === undefined

function isInStoredForm(event: LullEvent): boolean {
  const keys = Object.keys(event)
  return keys[0] === "type" && keys[1] === "at" && event.id !== undefined
}

function inStoredForm(event: LullEvent) {
  const { type, at, id = hashId(`${Math.random()} ${Math.random()}`) } = event
  return Object.assign({ type, at }, event, { id })
}

function lineOf(event: LullEvent): string {
  const { type } = event
  if (!isEvent(event)) throw new TypeError(`This is no valid "${type}" event: ${JSON.stringify(event)}`)
  const line = `${JSON.stringify(isInStoredForm(event) ? event : inStoredForm(event))}\n`
  if (line.length * MAX_BYTES_PER_UNIT > MAX_EVENT_BYTES && Buffer.byteLength(line) > MAX_EVENT_BYTES) {
    throw new RangeError(`An event takes at most ${MAX_EVENT_BYTES} bytes, and this "${type}" is larger.`)
  }
  return line
}

function endsMidLine(fd: number, size: number): boolean {
  const last = new Uint8Array(1)
  return size > 0 && readSync(fd, last, 0, 1, size - 1) === 1 && last[0] !== NEWLINE
}

export const jsonLines = (values: readonly object[]) =>
  values.map((each) => `${JSON.stringify(each)}\n`).join("")

/** Appends whole lines in one write, so that writers need no lock. With `flush`, they outlast a power cut. */
export function appendLines(path: string, lines: string, { flush = false } = {}): void {
  for (let isInPlace = false; !isInPlace; ) {
    const fd = inFolderOf(path, () => openSync(path, "a+", PRIVATE_FILE))
    try {
      const { size, ino } = fstatSync(fd)
      writeFileSync(fd, endsMidLine(fd, size) ? `\n${lines}` : lines)
      if (flush) fsyncSync(fd)
      if (flush && size === 0)
        for (const folder of withParents(dirname(path)).slice(0, 2)) flushFolder(folder)
      // A rewrite moves the file aside first, and may have read it before this write.
      isInPlace = statSync(path, { throwIfNoEntry: false })?.ino === ino
    } finally {
      closeSync(fd)
    }
  }
}

/** Stores events in this machine's folder. Those without an id get a random one. */
export function appendEvents(home: string, events: readonly LullEvent[]): void {
  const days = [...groupBy(events, ({ at }) => filingDay(at))].map(([day, ofDay], index, all) => ({
    name: `events-${utcDate(day * DAY_MS)}.jsonl`,
    lines: ofDay.map(lineOf).join(""),
    // What happens now spans one midnight at most. To flush each day of a long history would take seconds.
    flush: index >= all.length - 2 && ofDay.some(isOnlyRecord),
  }))
  if (days.length === 0) return
  const folder = join(home, "ledger", machineOf(home))
  for (const { name, lines, flush } of days) appendLines(join(folder, name), lines, { flush })
}
