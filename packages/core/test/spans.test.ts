import fc from "fast-check"
import { describe, expect, it } from "vitest"
import { clip, intersect, subtract, totalMs, union } from "../src/internal.ts"

// The model of a list of spans is the whole moments that it covers.
const MOMENTS = Array.from({ length: 60 }, (_, moment) => moment)
const covers = (list, moment) => list.some(({ from, to }) => from <= moment && moment < to)
const span = fc
  .tuple(fc.nat(40), fc.nat(15))
  .map(([from, length]) => Object.freeze({ from, to: from + length }))
const spans = fc.array(span).map(Object.freeze)

describe("spans", () => {
  it.for([
    ["union", (a, b) => union([...a, ...b]), (inA, inB) => inA || inB],
    ["intersect", intersect, (inA, inB) => inA && inB],
    ["subtract", subtract, (inA, inB) => inA && !inB],
  ])("%s covers what sets would, in sorted spans that do not touch", ([, operation, model]) => {
    const property = fc.property(spans, spans, (a, b) => {
      const result = operation(a, b)
      const expected = MOMENTS.filter((moment) => model(covers(a, moment), covers(b, moment)))
      expect(MOMENTS.filter((moment) => covers(result, moment))).toEqual(expected)
      expect(totalMs(result)).toBe(expected.length)
      const edges = result.flatMap(({ from, to }) => [from, to])
      expect(edges).toEqual([...new Set(edges)].sort((x, y) => x - y))
    })
    fc.assert(property, { numRuns: 300 })
  })

  it("clip keeps the part inside a window, with its other fields", () => {
    fc.assert(
      fc.property(spans, span, (list, window) => {
        expect(union(clip(list, window))).toEqual(intersect(list, [window]))
      }),
    )
    expect(clip([{ from: 0, to: 9, on: "question" }], { from: 2, to: 5 })).toEqual([
      { from: 2, to: 5, on: "question" },
    ])
  })
})
