import { type Action, groupBy, isRecord, sumBy } from "@lull/core/internal"

/** The path is content: it must be hashed before anything is stored. */
export type Edit = {
  readonly path: string | undefined
  readonly linesAdded: number
  readonly linesRemoved: number
}

/** All that lull takes from a tool call. */
export type Step = {
  readonly action: Action
  /** One for each file. */
  readonly edits?: readonly Edit[] | undefined
  readonly tasksLeft?: number | undefined
}

/** Reads a tool call. Most need no look at their input, so it is only parsed on demand. */
export type StepOf = (tool: string, input: () => unknown) => Step

export const textOf = (value: unknown) => (typeof value === "string" ? value : undefined)
/** For an id or a name of any type. `String` can throw for an object or a list. */
export const asText = (value: unknown) => (typeof value === "object" && value !== null ? "" : String(value))
export const asNumber = (value: unknown) =>
  typeof value === "object" && value !== null ? NaN : Number(value)
export const fieldsOf = (value: unknown): Record<string, unknown> => (isRecord(value) ? value : {})

function linesOf(text: unknown): string[] {
  const lines = textOf(text)?.split("\n") ?? []
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines
}

/** One text put in place of another. Lines that both begin or end with are only there to find the spot. */
export function replacement(path: unknown, before: unknown, after: unknown): Edit {
  const [removed, added] = [linesOf(before), linesOf(after)]
  const most = Math.min(removed.length, added.length)
  let head = 0
  while (head < most && removed[head] === added[head]) head++
  let tail = 0
  while (head + tail < most && removed.at(-1 - tail) === added.at(-1 - tail)) tail++
  const kept = head + tail
  return { path: textOf(path), linesAdded: added.length - kept, linesRemoved: removed.length - kept }
}

/** No real patch touches more. */
const MAX_FILES = 200

/** An edit of each file, with the lines of all its parts. */
export const byFile = (edits: readonly Edit[]): Edit[] =>
  [...groupBy(edits, ({ path }) => path)].slice(0, MAX_FILES).map(([path, parts]) => ({
    path,
    linesAdded: sumBy(parts, (part) => part.linesAdded),
    linesRemoved: sumBy(parts, (part) => part.linesRemoved),
  }))

const SETTLED = new Set<unknown>(["completed", "cancelled"])

/** The items of a to-do list that are still to be done. */
export const tasksLeftIn = (list: unknown) =>
  Array.isArray(list) ? list.filter((item) => !SETTLED.has(fieldsOf(item).status)).length : undefined
