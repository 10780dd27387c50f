// The price list takes a tenth of a report's time to load, and a history needs only a few of its prices.
import { type KnownPrice, knownPrices, PRICE_LIST_VERSION } from "@lull/core/internal"
import { checkedFile } from "../cache.ts"

export function withStoredPrices<Value>(home: string, saves: boolean, work: () => Value): Value {
  const file = checkedFile<[string, KnownPrice][]>(home, "snapshots/prices.json")
  for (const [name, price] of file.read(PRICE_LIST_VERSION) ?? []) knownPrices.set(name, price)
  const { size } = knownPrices
  const value = work()
  if (saves && knownPrices.size > size) file.write(PRICE_LIST_VERSION, [...knownPrices])
  return value
}
