import fc from "fast-check"
import { expect, it } from "vitest"
import { pagesOf } from "../src/tui/pages.ts"

it("spells out what a terminal would hide or obey", () => {
  expect(pagesOf("a\u001b[2Jb\u202e\u{e0041}", 50, 5)).toEqual(["a\\u{1b}[2Jb\\u{202e}\\u{e0041}"])
})

it("shows every character, in pages that fit", () => {
  const texts = fc.string({
    unit: fc.constantFrom("a", "bcdefgh", "😀", " ", "\n"),
    maxLength: 80,
    size: "max",
  })
  fc.assert(
    fc.property(texts, (text) => {
      const pages = pagesOf(text, 10, 3)
      expect(pages.join("").replace(/\s/g, "")).toBe(text.replace(/\s/g, ""))
      for (const rows of pages.map((page) => page.split("\n"))) {
        expect(rows.length).toBeLessThanOrEqual(3)
        for (const row of rows) expect([...row.trimEnd()].length).toBeLessThanOrEqual(10)
      }
    }),
  )
})
