import type { Line } from "./line.ts"

// Each function takes the index at which something starts, and gives the index after it.

/** Past the end of every line, so that each loop over a broken one stops. */
export const BROKEN = 0x3fffffff

export const QUOTE = 0x22
export const COMMA = 0x2c
export const COLON = 0x3a
export const OPEN_BRACKET = 0x5b
export const CLOSE_BRACKET = 0x5d
export const OPEN_BRACE = 0x7b
export const CLOSE_BRACE = 0x7d
const SPACE = 0x20
const BACKSLASH = 0x5c
const LAST_ASCII = 0x7f

export function afterSpace({ bytes, to }: Line, from: number): number {
  let at = from
  while (at < to && (bytes[at] ?? 0) <= SPACE) at++
  return at
}

/** Nearly all of a transcript is inside strings, and `indexOf` crosses them many bytes at a time. */
export function afterString({ bytes, text, to }: Line, from: number): number {
  for (let at = text.indexOf('"', from + 1); at >= 0 && at < to; at = text.indexOf('"', at + 1)) {
    let before = at - 1
    while (bytes[before] === BACKSLASH) before--
    if ((at - before) % 2 === 1) return at + 1
  }
  return BROKEN
}

/** As `afterString`, but `BROKEN` as well for a string that needs decoding. */
export function afterPlainString({ bytes, to }: Line, from: number): number {
  for (let at = from + 1; at < to; at++) {
    const byte = bytes[at] ?? 0
    if (byte === QUOTE) return at + 1
    if (byte === BACKSLASH || byte > LAST_ASCII) break
  }
  return BROKEN
}

function afterNested(line: Line, from: number): number {
  const { bytes, to } = line
  let depth = 0
  for (let at = from; at < to; ) {
    const byte = bytes[at]
    at = byte === QUOTE ? afterString(line, at) : at + 1
    if (byte === OPEN_BRACE || byte === OPEN_BRACKET) depth++
    else if ((byte === CLOSE_BRACE || byte === CLOSE_BRACKET) && --depth === 0) return at
  }
  return BROKEN
}

function afterWord({ bytes, to }: Line, from: number): number {
  for (let at = from; at < to; at++) {
    const byte = bytes[at] ?? 0
    const isOver = byte === COMMA || byte === CLOSE_BRACE || byte === CLOSE_BRACKET || byte <= SPACE
    if (isOver) return at > from ? at : BROKEN
  }
  return BROKEN
}

export function afterValue(line: Line, from: number): number {
  if (from >= line.to) return BROKEN
  const first = line.bytes[from]
  if (first === QUOTE) return afterString(line, from)
  return first === OPEN_BRACE || first === OPEN_BRACKET ? afterNested(line, from) : afterWord(line, from)
}
