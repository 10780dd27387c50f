import { readFileSync } from "node:fs"
import { join } from "node:path"
import { knownPrices, PRICE_LIST_VERSION, pricedOn } from "@lull/core/internal"
import { expect, it } from "vitest"
import { root, tempDir } from "../../../test/support/files.ts"
import { readCache, writeCache } from "../src/cache.ts"
import { withStoredPrices } from "../src/store/prices.ts"

const tokens = {
  inputTokens: 1e6,
  outputTokens: 0,
  cacheReadTokens: 0,
  cacheWriteTokens: 0,
  hourCacheWriteTokens: 0,
}
const spent = ["claude-sonnet-4-5", "modèle inconnu"].map((model) => ({
  ...tokens,
  model,
  contextOver: 0,
  isFast: false,
}))
const costs = () => pricedOn({ date: "2026-01-05", spent }).map(({ costUsd }) => costUsd)

it("gives a later process the prices that an earlier one looked up", () => {
  const home = tempDir()
  knownPrices.clear()
  expect(withStoredPrices(home, true, costs)).toEqual([3, null])
  const known = [...knownPrices]
  knownPrices.clear()
  expect(withStoredPrices(home, true, () => [[...knownPrices], costs()])).toEqual([known, [3, null]])
})

it("stores prices for the installed version of the list", () => {
  const manifest = join(root, "packages/core/node_modules/@pydantic/genai-prices/package.json")
  expect(PRICE_LIST_VERSION.split(" ")[0]).toBe(JSON.parse(readFileSync(manifest, "utf8")).version)
})

it("reads back any text from a cache", () => {
  const [home, value] = [tempDir(), ["é 日本 😀", "\ud800", "\\é"]]
  writeCache(home, "import", value)
  expect(readCache(home, "import")).toEqual(value)
})
