import { cpSync } from "node:fs"
import { join } from "node:path"
import { SECOND_MS } from "@lull/core/internal"
import { knownMachine } from "@lull/ledger/internal"
import { expect, it } from "vitest"
import { storeEvents } from "../../../test/support/lull.ts"
import { stage } from "./stage.ts"

const START = Date.UTC(2026, 2, 2, 9)
const SOON = { settings: { breaks: { intervalMinutes: 0.5, earlyMinutes: 0 }, summary: { enabled: false } } }
const HERE = { type: "user.acted", surface: "terminal" }
const PROMPT = { type: "turn.started", agent: "claude", session: "a" }

/** Two daemons, whose folders reach each other only when the test says so. */
async function pair() {
  const both = [await stage(START, SOON), await stage(START, SOON)]
  const [desk, lap] = both
  async function sync() {
    for (const [from, to] of [both, both.toReversed()]) {
      const folder = join("ledger", knownMachine(from.home) ?? "")
      cpSync(join(from.home, folder), join(to.home, folder), { recursive: true })
      await to.append()
    }
  }
  async function pass(seconds, syncEvery = seconds) {
    for (let passed = 0; passed < seconds; passed += syncEvery) {
      for (const { clock } of both) await clock.pass(syncEvery * SECOND_MS)
      await sync()
    }
  }
  await sync()
  return { desk, lap, pass, shown: () => both.map(({ system }) => system.shown.length) }
}

it.for([1, 40])("offers only where you last were, with a sync every %s s", async (syncEvery) => {
  const { desk, lap, pass, shown } = await pair()
  await desk.append(HERE)
  await pass(5)
  await lap.append(HERE)
  await pass(1)
  await pass(40, syncEvery)
  expect(shown()).toEqual([0, 1])
  expect(desk.stored("break.offered")).toHaveLength(1)
})

it("stays with the keyboard when a prompt reaches the other machine over SSH", async () => {
  const { desk, lap, pass, shown } = await pair()
  await lap.append(HERE)
  await pass(5)
  await desk.append(PROMPT)
  await pass(5)
  await desk.append({ ...PROMPT, type: "turn.ended", outcome: "interrupted" })
  await pass(1)
  await pass(40)
  expect(shown()).toEqual([0, 1])
})

it("offers here when your latest sign is on a machine that can show nothing", async () => {
  const { desk, lap, pass, shown } = await pair()
  await desk.append(HERE)
  await pass(5)
  for (const { home, clock } of [desk, lap]) storeEvents(home, [{ ...HERE, at: clock.now() }], "server")
  await pass(1)
  await pass(40)
  expect(shown()).toEqual([1, 0])
})
