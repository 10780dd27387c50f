import { expect, it } from "vitest"
import { SLOW, soak } from "./support/soak.ts"

it("loses nothing and brings nothing back on several machines", SLOW, async () => {
  // Side by side, since this is the longest test, and the last to start.
  const halves = ["1", "101"].map((seed) => soak("machines", "--seed", seed, "--size", "100"))
  for (const told of await Promise.all(halves))
    expect(told).toMatch(/^machines: 100 runs, with \d{3,} turns that must stay, \d{3,} that/)
})
