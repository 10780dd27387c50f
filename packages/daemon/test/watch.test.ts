import { once } from "node:events"
import { appendFileSync, watch } from "node:fs"
import { dirname, join } from "node:path"
import { setImmediate } from "node:timers/promises"
import * as Effect from "effect/Effect"
import { expect, it, onTestFinished, vi } from "vitest"
import { tempDir, write } from "../../../test/support/files.ts"
import { watchHome } from "../src/follow/watch.ts"
import { eventually } from "./running.ts"

const FILES = 365

it("holds tool steps back until their time is up, or until another change comes", async () => {
  const [home, onChange] = [tempDir(), vi.fn()]
  const file = write(join(home, "ledger/desk/today"), "")
  async function change() {
    const watcher = watch(dirname(file))
    appendFileSync(file, "\n")
    await once(watcher, "change")
    watcher.close()
    await setImmediate()
    await setImmediate()
  }
  async function check(expectStep) {
    async function step() {
      expectStep()
      await change()
    }
    await step()
    await step()
    expect(onChange).not.toHaveBeenCalled()
    vi.runOnlyPendingTimers()
    expect(onChange).toHaveBeenCalledTimes(1)
    await step()
    await change()
    expect([onChange.mock.calls.length, vi.getTimerCount()]).toEqual([2, 0])
  }
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] })
  onTestFinished(() => void vi.useRealTimers())
  await Effect.runPromise(
    Effect.scoped(Effect.flatMap(watchHome(home, onChange), (each) => Effect.promise(() => check(each)))),
  )
})

it("tells of a year's files that a sync brings at once as a few changes, and of the next change again", async () => {
  const home = tempDir()
  const bring = (name) => write(join(home, "ledger/laptop", name), "\n")
  const onChange = vi.fn()
  bring("first")
  const sync = async () => {
    for (let day = 0; day < FILES; day++) bring(`day-${day}`)
    await eventually(() => expect(onChange).toHaveBeenCalled())
    expect(onChange.mock.calls.length).toBeLessThan(FILES / 10)
    onChange.mockClear()
    bring("next")
    await eventually(() => expect(onChange).toHaveBeenCalled())
  }
  await Effect.runPromise(Effect.scoped(Effect.andThen(watchHome(home, onChange), Effect.promise(sync))))
})
