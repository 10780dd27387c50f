import { rmSync } from "node:fs"
import { join } from "node:path"
import { DAY_MS, defaultSettings } from "@lull/core/internal"
import { appendEvents } from "@lull/ledger/append"
import { appendExclusions, openStore } from "@lull/ledger/internal"
import { callerOf } from "@lull/operations"
import * as Effect from "effect/Effect"
import { expect, it } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { storeEvents } from "../../../test/support/lull.ts"
import { at, you } from "../../core/test/given.ts"
import { doHeavyWork, HeavyWork } from "../src/follow/heavy-work.ts"
import { followPast } from "../src/follow/past.ts"
import { services } from "../src/process/caller.ts"

/** A past of over a megabyte. `meanwhile` has what happens during each of the next folds. */
function longPast() {
  const home = tempDir()
  const padding = "x".repeat(2_000)
  storeEvents(
    home,
    Array.from({ length: 600 }, (_, minute) => you(minute, { padding })),
    "laptop",
  )
  const provided = Effect.provide(services(callerOf({ env: { LULL_HOME: home } })))
  const meanwhile = []
  let folds = 0
  const child = (job) =>
    Effect.map(provided(doHeavyWork(job)), () => {
      folds++
      meanwhile.shift()?.()
    })
  const catchUp = Effect.runSync(provided(Effect.provideService(followPast, HeavyWork, child)))
  const options = { settings: defaultSettings, now: Date.now(), zone: "UTC" }
  return {
    home,
    meanwhile,
    async turn() {
      folds = 0
      await Effect.runPromise(catchUp(options.settings, options.now))
      return { folds, isCovered: openStore(home, options).unfoldedBytes() === 0 }
    },
  }
}

const erasure = (from, to) => ({ at: to, cause: "command", from, to })

it.each([
  [
    "an erasure of an old day",
    (home) => appendExclusions(home, [{ type: "history.erased", ...erasure(at(0), at(1)) }]),
  ],
  [
    "an old pause",
    (home) => appendExclusions(home, [{ type: "recording.paused", cause: "command", at: at(9) }]),
  ],
  ["this machine's first event", (home) => appendEvents(home, [you(0, { at: Date.now() })])],
  ["the loss of the caches", (home) => rmSync(join(home, "cache"), { recursive: true })],
])("leaves nothing to fold in the daemon after %s", async (_, change) => {
  const { home, turn } = longPast()
  expect(await turn()).toEqual({ folds: 1, isCovered: true })
  change(home)
  expect(await turn()).toEqual({ folds: 1, isCovered: true })
})

it("starts no child for a pause of today", async () => {
  const { home, turn } = longPast()
  write(join(home, "machine"), "desk\n")
  await turn()
  appendExclusions(home, [{ type: "recording.paused", cause: "command", at: Date.now() }])
  expect(await turn()).toEqual({ folds: 0, isCovered: true })
})

it("folds again if an older day arrives during the fold", async () => {
  const { home, meanwhile, turn } = longPast()
  meanwhile.push(() => storeEvents(home, [{ ...you(0), at: at(0) - 30 * DAY_MS }], "laptop"))
  expect(await turn()).toEqual({ folds: 2, isCovered: true })
})

it("tries only once where no snapshot can be stored", async () => {
  const { home, turn } = longPast()
  write(join(home, "cache"), "a file in the folder's place")
  expect([(await turn()).folds, (await turn()).folds]).toEqual([1, 0])
})
