import { expect, it } from "vitest"
import { SLOW, soak } from "./support/soak.ts"
import { lacks } from "./support/system.ts"

it("breaks no invariant in simulated days", SLOW, async () => {
  expect(await soak("days", "--size", "25")).toMatch(
    /^days: 25 days, \d+ events, [1-9]\d* offers, [1-9]\d* restarts/,
  )
})

it.skipIf(lacks("a POSIX shell"))("crashes no parser", SLOW, async () => {
  // These seeds nest each kind of JSON with comments deeper than the stack.
  const slow = "zstd-expanding,daemon-heads,daemon-queries,phone,installs,caches"
  const told = await soak("fuzz", "--seed", "55", "--size", "8", "--skip", slow)
  expect(told.match(/ 8 inputs/g).length).toBeGreaterThan(25)
})

it.skipIf(lacks("signals that can be caught"))("loses and doubles nothing when killed", SLOW, async () => {
  expect((await soak("kills", "--size", "5")).match(/: 1 kills/g)).toHaveLength(5)
})

it("fails no command, and gives the same answers, when many run at once", SLOW, async () => {
  expect(await soak("crowd", "--size", "1")).toMatch(/^crowd: [1-9]\d* commands in 1 rounds/)
})

it("names a full and a read-only disk, and goes on once they are mended", SLOW, async ({ skip }) => {
  const told = await soak("disk", "--only", "import", "--size", "1")
  skip(told.includes("SKIPPED"), told)
  expect(told.match(/: 1 refusals/g)).toHaveLength(2)
})
