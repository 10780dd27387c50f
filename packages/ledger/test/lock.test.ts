import { spawnSync } from "node:child_process"
import { join } from "node:path"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { filesUnder, tempDir, write } from "../../../test/support/files.ts"
import { holding } from "../src/lock.ts"

it("lets one holder in at a time, and lets go after a failure", async () => {
  const home = tempDir()
  const steps = []
  const note = (step) => Effect.sync(() => steps.push(step))
  const work = Effect.all([note("in"), Effect.yieldNow(), note("out"), Effect.fail("oops")])
  await Effect.runPromise(
    Effect.all(
      [1, 2, 3].map(() => Effect.either(holding(home, "a", work))),
      { concurrency: 3 },
    ),
  )
  expect(steps).toEqual(["in", "out", "in", "out", "in", "out"])
  expect(filesUnder(home)).toEqual([])
})

it("takes over from a holder that has died", async () => {
  const home = tempDir()
  write(join(home, "run/a.lock"), String(spawnSync(process.execPath, ["-e", "0"]).pid))
  expect(await Effect.runPromise(holding(home, "a", Effect.succeed("ran")))).toBe("ran")
})
