import { expect, it } from "vitest"
import { SLOW, soak } from "./support/soak.ts"

it("loses nothing and brings nothing back on several machines", SLOW, () => {
  expect(soak("machines", "--size", "200")).toMatch(
    /^machines: 200 runs, with \d{3,} turns that must stay, \d{3,} that/,
  )
})
