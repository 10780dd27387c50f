import { expect, it } from "vitest"
import { fingerprintOf } from "../src/read/fingerprint.ts"

it("tells apart texts that differ in any one sign, in length or in order", () => {
  const text = "desk/events-2026-01-05.jsonl 4096 é".repeat(20)
  const changed = [...text].map((_, at) => `${text.slice(0, at)}#${text.slice(at + 1)}`)
  const all = [text, ...changed, "", "\0", "\0\0", "ab", "ba"]
  expect(new Set(all.map(fingerprintOf)).size).toBe(all.length)
})
