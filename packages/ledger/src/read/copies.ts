import { hashId, type LullEvent } from "@lull/core/internal"
import type { DayFile } from "./day-files.ts"

export const hasCopy = (file: DayFile, among: readonly DayFile[]) =>
  among.some((each) => each !== file && each.day === file.day && each.machine === file.machine)

/**
 * A sync tool's copy repeats a file's lines, and only an id tells a repeat. So where a machine has several
 * files for a day, a line without one gets an id from its text and from how often its file has had that text.
 */
export function identifier(file: DayFile, among: readonly DayFile[]): (event: LullEvent) => LullEvent {
  const isCopied = hasCopy(file, among)
  const counts = new Map<string, number>()
  return (event) => {
    if (!isCopied || event.id !== undefined) return event
    const text = JSON.stringify(event)
    const count = (counts.get(text) ?? 0) + 1
    counts.set(text, count)
    return { ...event, id: hashId(`${count} ${text}`) }
  }
}
