import { parseJson } from "@lull/core/internal"

/** Far more than an event with a window's title, or the names of all projects. */
export const MAX_VALUE_CHARS = 1_000_000
export const MAX_NESTING = 32

/** A file is not what it must be. The message completes "Could not import FILE: ". */
export class Unreadable extends Error {}

const NOT_SPACE = /\S/g
const IN_STRING = /["\\]/g
const IN_CONTAINER = /["[\]{}]/g
const AFTER_SCALAR = /[\s,\]}]/g

export type JsonReader = ReturnType<typeof jsonReader>

/** Walks JSON of any length. It only finds where a value ends, and leaves the rest to `JSON.parse`. */
export function jsonReader(pieces: Iterator<string>) {
  let [text, at, dropped] = ["", 0, 0]
  const broken = () => new Unreadable(`its JSON is broken near character ${dropped + at + 1}.`)
  const tooLong = () => new Unreadable(`one entry is longer than ${MAX_VALUE_CHARS} characters.`)
  const cutShort = () => new Unreadable("it ends too soon. Export or copy it again.")

  /** How far after `at` the next match lies, from `offset` on. Undefined at the end of the text. */
  function find(pattern: RegExp, offset: number): number | undefined {
    for (let from = offset; ; ) {
      pattern.lastIndex = at + from
      const isFound = pattern.test(text)
      from = isFound ? pattern.lastIndex - 1 - at : Math.max(from, text.length - at)
      if (from > MAX_VALUE_CHARS) throw tooLong()
      if (isFound) return from
      const piece = pieces.next()
      if (piece.done) return undefined
      dropped += at
      text = text.slice(at) + piece.value
      at = 0
    }
  }

  function need(pattern: RegExp, offset: number): number {
    const found = find(pattern, offset)
    if (found === undefined) throw cutShort()
    return found
  }

  /** The next character that is no space, or "" at the end. */
  function peek(): string {
    const found = find(NOT_SPACE, 0)
    at = found === undefined ? text.length : at + found
    return text.charAt(at)
  }

  function take(...allowed: string[]): string {
    const next = peek()
    if (!allowed.includes(next)) throw next === "" ? cutShort() : broken()
    at++
    return next
  }

  function stringEnd(quote: number): number {
    let offset = need(IN_STRING, quote + 1)
    while (text[at + offset] === "\\") offset = need(IN_STRING, offset + 2)
    return offset + 1
  }

  function containerEnd(): number {
    let offset = 1
    for (let depth = 1; depth > 0; ) {
      offset = need(IN_CONTAINER, offset)
      const mark = text[at + offset]
      if (mark !== '"') depth += mark === "{" || mark === "[" ? 1 : -1
      if (depth > MAX_NESTING) throw new Unreadable(`one entry is nested more than ${MAX_NESTING} deep.`)
      offset = mark === '"' ? stringEnd(offset) : offset + 1
    }
    return offset
  }

  function value(): unknown {
    const first = peek()
    const length =
      first === '"' ? stringEnd(0) : first === "{" || first === "[" ? containerEnd() : need(AFTER_SCALAR, 0)
    const parsed = parseJson(text.slice(at, at + length))
    if (parsed === undefined) throw broken()
    at += length
    return parsed
  }

  /** Stops before each member of the object or array that comes next, for the caller to read. */
  function* members(): Generator<string | undefined> {
    const close = take("{", "[") === "{" ? "}" : "]"
    if (peek() === close) return void take(close)
    do {
      const key = close === "}" ? value() : undefined
      if (key !== undefined && typeof key !== "string") throw broken()
      if (key !== undefined) take(":")
      yield key
    } while (take(",", close) === ",")
  }

  return {
    peek,
    value,
    members,
    *values(): Generator<unknown> {
      for (const _ of members()) yield value()
    },
    end() {
      if (peek() !== "") throw broken()
    },
  }
}
