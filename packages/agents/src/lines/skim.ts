import { MAX_TIME_MS, parseJson } from "@lull/core/internal"
import { asText } from "../steps/step.ts"
import type { Line } from "./line.ts"
import {
  afterPlainString,
  afterSpace,
  afterString,
  afterValue,
  BROKEN,
  CLOSE_BRACE,
  CLOSE_BRACKET,
  COLON,
  COMMA,
  OPEN_BRACE,
  OPEN_BRACKET,
  QUOTE,
} from "./scan.ts"
import { usualTimeReader } from "./time.ts"

type Leaves = {
  /** It may hold its whole chunk in memory: hash or compare it, but do not keep it. */
  text: string
  number: number
  /** A date and time in a text, as epoch milliseconds, if the ledger can hold it. */
  time: number
  flag: boolean
  /** Any value, parsed only if asked for, and only until the next line is read. */
  later: () => unknown
}

/** The fields to take. `[shape]` stands for the objects in a list. */
export type Shape = { readonly [key: string]: keyof Leaves | Shape | readonly [Shape] }

/** A field that is missing, or of another kind than its shape says, is undefined. */
export type Skimmed<S> = S extends keyof Leaves
  ? Leaves[S]
  : S extends readonly [infer Item]
    ? Skimmed<Item>[]
    : { readonly [Key in keyof S]?: Skimmed<S[Key]> }

type Found = Record<string, unknown>
type Field = { readonly key: string; readonly kind: keyof Leaves | "object" | "list"; readonly inner: Fields }
/** By the length of the key, which rules out most keys without a look at them. */
type Fields = readonly (readonly Field[] | undefined)[]

const isList = (wanted: Shape | readonly [Shape]): wanted is readonly [Shape] => Array.isArray(wanted)

function compile(shape: Shape): Fields {
  const fields: Field[][] = []
  for (const [key, wanted] of Object.entries(shape)) {
    while (fields.length <= key.length) fields.push([])
    fields[key.length]?.push(
      typeof wanted === "string"
        ? { key, kind: wanted, inner: [] }
        : isList(wanted)
          ? { key, kind: "list", inner: compile(wanted[0]) }
          : { key, kind: "object", inner: compile(wanted) },
    )
  }
  return fields
}

function fieldAt({ bytes }: Line, fields: Fields, from: number, length: number): Field | undefined {
  for (const field of fields[length] ?? []) {
    let same = 0
    while (same < length && bytes[from + same] === field.key.charCodeAt(same)) same++
    if (same === length) return field
  }
  return undefined
}

const parsed = ({ bytes }: Line, from: number, to: number) => parseJson(bytes.toString("utf8", from, to))
const later = (line: Line, from: number, to: number) => () => parsed(line, from, to)
const usualTime = usualTimeReader()

function timeIn(line: Line, from: number, to: number): number | undefined {
  const at = usualTime(line, from) ?? Date.parse(asText(parsed(line, from, to)))
  return at > 0 && at < MAX_TIME_MS ? at : undefined
}

function readField(line: Line, from: number, { key, kind, inner }: Field, found: Found): number {
  const first = line.bytes[from]
  if (kind === "object" && first === OPEN_BRACE) {
    const object = {}
    found[key] = object
    return readObject(line, from, inner, object)
  }
  if (kind === "list" && first === OPEN_BRACKET) {
    const items: Found[] = []
    found[key] = items
    return readList(line, from, inner, items)
  }
  const plainEnd = kind === "text" && first === QUOTE ? afterPlainString(line, from) : BROKEN
  if (plainEnd !== BROKEN) {
    found[key] = line.text.slice(from + 1, plainEnd - 1)
    return plainEnd
  }
  const end = afterValue(line, from)
  if (end === BROKEN) return BROKEN
  if (kind === "later") found[key] = later(line, from, end)
  else if (kind === "text" && first === QUOTE) found[key] = parsed(line, from, end)
  else if (kind === "flag" && line.text.startsWith("true", from)) found[key] = true
  else if (kind === "flag" && line.text.startsWith("false", from)) found[key] = false
  else if (kind === "time" && first === QUOTE) found[key] = timeIn(line, from, end)
  else if (kind === "number") {
    const value = Number(line.text.slice(from, end))
    if (!Number.isNaN(value)) found[key] = value
  }
  return end
}

function readList(line: Line, from: number, fields: Fields, items: Found[]): number {
  let at = afterSpace(line, from + 1)
  if (line.bytes[at] === CLOSE_BRACKET) return at + 1
  while (at < line.to) {
    if (line.bytes[at] === OPEN_BRACE) {
      const item = {}
      items.push(item)
      at = readObject(line, at, fields, item)
    } else at = afterValue(line, at)
    at = afterSpace(line, at)
    if (at >= line.to) break
    if (line.bytes[at] === CLOSE_BRACKET) return at + 1
    if (line.bytes[at] !== COMMA) break
    at = afterSpace(line, at + 1)
  }
  return BROKEN
}

type IsEnough = (found: Found) => boolean

function readObject(line: Line, from: number, fields: Fields, found: Found, isEnough?: IsEnough): number {
  const { bytes, to } = line
  let at = afterSpace(line, from + 1)
  if (bytes[at] === CLOSE_BRACE) return at + 1
  while (at < to && bytes[at] === QUOTE) {
    const keyEnd = afterString(line, at)
    const colon = afterSpace(line, keyEnd)
    if (colon >= to || bytes[colon] !== COLON) break
    const field = fieldAt(line, fields, at + 1, keyEnd - at - 2)
    const value = afterSpace(line, colon + 1)
    at = afterSpace(line, field ? readField(line, value, field, found) : afterValue(line, value))
    if (at >= to) break
    if (bytes[at] === CLOSE_BRACE) return at + 1
    if (bytes[at] !== COMMA) break
    if (field && isEnough?.(found)) return to
    at = afterSpace(line, at + 1)
  }
  return BROKEN
}

/**
 * A reader that takes a few fields from a JSON object, and steps over the rest without building it.
 * It gives undefined for a broken line, and looks no further once `isEnough` holds.
 */
export function skimmer<const S extends Shape>(
  shape: S,
  isEnough?: (found: Skimmed<S>) => boolean,
): (line: Line) => Skimmed<S> | undefined
export function skimmer(shape: Shape, isEnough?: IsEnough): (line: Line) => Found | undefined {
  const fields = compile(shape)
  return (line) => {
    if (line.bytes[line.from] !== OPEN_BRACE) return undefined
    const found = {}
    return readObject(line, line.from, fields, found, isEnough) === line.to ? found : undefined
  }
}
