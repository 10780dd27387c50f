import { isRecord, MAX_TIME_MS } from "@lull/core/internal"
import fc from "fast-check"
import { expect, it } from "vitest"
import { decoded, lineOf } from "../src/lines/line.ts"
import { CHUNK_BYTES, Lines, MAX_LINE_BYTES } from "../src/lines/lines.ts"
import { skimmer } from "../src/lines/skim.ts"

const LEAVES = { a: "text", b: "number", cc: "flag", d: "later" } as const
const SHAPE = { ...LEAVES, e: LEAVES, f: [{ ...LEAVES, e: LEAVES }] } as const
const skim = (text, shape = SHAPE, isEnough = undefined) =>
  skimmer(shape, isEnough)(lineOf(Buffer.from(text)))

const awkward = fc.string({ unit: fc.constantFrom(...'"\\{}[],: \nxé😀') })
const keys = fc.oneof(fc.constantFrom("a", "b", "cc", "cd", "d", "e", "f"), awkward)
const { object } = fc.letrec((tie) => ({
  object: fc.dictionary(keys, tie("value"), { maxKeys: 8 }),
  value: fc.oneof(
    { maxDepth: 3 },
    fc.oneof(awkward, fc.double(), fc.boolean(), fc.constant(null)),
    tie("object"),
    fc.array(tie("value"), { maxLength: 3 }),
  ),
}))

/** What a shape takes from a parsed value. With `force`, deferred fields are called and not copied. */
function project(value, shape, force = false) {
  if (shape === "later") return force ? value?.() : value
  if (typeof shape === "string") {
    return typeof value === { text: "string", number: "number", flag: "boolean" }[shape] ? value : undefined
  }
  if (Array.isArray(shape)) {
    return Array.isArray(value)
      ? value.filter(isRecord).map((item) => project(item, shape[0], force))
      : undefined
  }
  if (!isRecord(value)) return undefined
  return Object.fromEntries(Object.keys(shape).map((key) => [key, project(value[key], shape[key], force)]))
}

it("skims what JSON.parse finds, however the text is spaced", () => {
  fc.assert(
    fc.property(object, fc.constantFrom("", " ", "\t"), (value, indent) => {
      const text = JSON.stringify(value, null, indent)
      expect(project(skim(`\uFEFF ${text}\r`), SHAPE, true)).toEqual(project(JSON.parse(text), SHAPE))
    }),
    { numRuns: 1_000 },
  )
})

it("refuses an object that is cut anywhere, though the rest of it follows in the buffer", () => {
  const read = skimmer(SHAPE)
  fc.assert(
    fc.property(object, fc.nat(), (value, cut) => {
      const line = lineOf(Buffer.from(JSON.stringify(value)))
      expect(read({ ...line, to: cut % line.to })).toBeUndefined()
    }),
    { numRuns: 1_000 },
  )
})

it("looks no further once it has enough", () => {
  expect(skim('{"a":"x","b":1}', SHAPE, ({ a }) => a !== undefined)).toEqual({ a: "x" })
})

it("reads times as Date.parse does, and only those that a ledger can hold", () => {
  const timeOf = (at) => skim(JSON.stringify({ at }), { at: "time" }).at
  fc.assert(
    fc.property(fc.noBias(fc.integer({ min: 1, max: MAX_TIME_MS - 1 })), (at) => {
      expect(timeOf(new Date(at).toISOString())).toBe(at)
    }),
  )
  expect(timeOf("2026-03-02T11:00:00+02:00")).toBe(Date.UTC(2026, 2, 2, 9))
  for (const bad of ["soon", "2026-13-02T09:00:00.000Z", "1960-03-02T09:00:00.000Z", 5, null]) {
    expect(timeOf(bad)).toBeUndefined()
  }
})

/** Each line with its offset, from a source that gives at most `stepBytes` at a time. */
function linesIn(bytes, stepBytes = Infinity, bufferBytes = CHUNK_BYTES) {
  let at = 0
  const read = (into) => {
    const count = bytes.copy(into, 0, at, Math.min(at + stepBytes, bytes.length))
    at += count
    return count
  }
  const lines = new Lines({ read, position: () => at }, Buffer.alloc(bufferBytes))
  const found = []
  for (let line = lines.next(); line; line = lines.next()) found.push([lines.offset, decoded(line)])
  return found
}

it("gives the same lines and offsets wherever the reads fall", () => {
  fc.assert(
    fc.property(fc.array(object), fc.integer({ min: 1, max: 50 }), fc.boolean(), (values, step, isEnded) => {
      const texts = values.map((value) => JSON.stringify(value))
      const offsetOf = (index) => Buffer.byteLength(texts.slice(0, index).join("")) + 3 * index
      const bytes = Buffer.from(texts.join("\r\n\n") + (isEnded ? '\n{"half":' : ""))
      expect(linesIn(bytes, step, 8)).toEqual(texts.map((text, index) => [offsetOf(index), text]))
    }),
  )
})

it("drops a line that is too long to hold, and goes on after it", () => {
  const longBytes = MAX_LINE_BYTES + 3 * CHUNK_BYTES
  const bytes = Buffer.concat([Buffer.alloc(longBytes, "x"), Buffer.from("\n{}\n")])
  expect(linesIn(bytes)).toEqual([
    [0, "?"],
    [longBytes + 1, "{}"],
  ])
})
