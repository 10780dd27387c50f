import { join } from "node:path"
import { setImmediate as untilIdle } from "node:timers/promises"
import { appendEvents } from "@lull/ledger/append"
import { callerOf, desktop } from "@lull/operations"
import { NotifyFailed } from "@lull/system"
import * as Clock from "effect/Clock"
import * as Duration from "effect/Duration"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import * as Logger from "effect/Logger"
import { onTestFinished } from "vitest"
import { stored } from "../../../test/hosts/ledger.ts"
import { tempDir, write } from "../../../test/support/files.ts"
import { homeAt } from "../../../test/support/system.ts"
import { serveChannels } from "../src/channels/serve.ts"
import { HeavyWork } from "../src/follow/heavy-work.ts"
import { Loop, makeLoop } from "../src/loop/loop.ts"
import { services } from "../src/process/caller.ts"

/** Effect's own test clock waits in real time at each timer, and has no wall clock that can jump. */
function testClock(startAt, lateMs) {
  let [elapsedMs, wallAtStart] = [0, startAt]
  const timers = new Set()
  const now = () => wallAtStart + elapsedMs
  const nanos = () => BigInt(Math.round(elapsedMs * 1e6))
  return {
    [Clock.ClockTypeId]: Clock.ClockTypeId,
    unsafeCurrentTimeMillis: now,
    unsafeCurrentTimeNanos: nanos,
    currentTimeMillis: Effect.sync(now),
    currentTimeNanos: Effect.sync(nanos),
    sleep: (length) =>
      Effect.async((resume) => {
        const timer = { dueMs: elapsedMs + Duration.toMillis(length) + lateMs(), resume }
        timers.add(timer)
        return Effect.sync(() => timers.delete(timer))
      }),
    now,
    jump: (ms) => (wallAtStart += ms),
    async pass(ms, afterEach = () => {}) {
      const endMs = elapsedMs + ms
      for (;;) {
        await untilIdle()
        await afterEach()
        const [next] = [...timers].sort((a, b) => a.dueMs - b.dueMs)
        elapsedMs = Math.min(next?.dueMs ?? endMs, endMs)
        if (!next || next.dueMs > endMs) return
        timers.delete(next)
        next.resume(Effect.void)
      }
    },
  }
}

/** The daemon's loop and desktop over a real ledger, on a test clock and a system that the test plays. */
export async function stage(startAt, { settings = {}, lateMs = () => 0, others = [] } = {}) {
  const home = tempDir()
  write(join(home, "config.json"), JSON.stringify(settings))
  const clock = testClock(startAt, lateMs)
  const system = { inputAt: null, isLocked: null, isBroken: false, showing: new Set(), shown: [], logged: [] }
  const presence = Effect.sync(() => ({
    idleMs: system.inputAt === null ? null : clock.now() - system.inputAt,
    isLocked: system.isLocked,
  }))
  const notify = (notice) =>
    Effect.async((resume) => {
      if (system.isBroken) return resume(Effect.fail(new NotifyFailed({ reason: "no bus" })))
      const close = Effect.sync(() => system.showing.delete(one))
      const one = { ...notice, press: (id) => resume(Effect.as(close, id)) }
      system.showing.add(one)
      system.shown.push(one)
      return close
    })

  const opened = []
  const openView = (path) => Effect.sync(() => opened.push(path))

  let loop = null
  const fiber = Effect.gen(function* () {
    loop = yield* makeLoop(presence)
    const channels = [desktop({ home, env: {} }, { canNotify: true, notify }), ...others]
    yield* Effect.all([Effect.provideService(serveChannels(channels, openView), Loop, loop), loop.run], {
      concurrency: "unbounded",
    })
  }).pipe(
    Effect.provideService(HeavyWork, () => Effect.void),
    Effect.provide(services(callerOf({ env: { LULL_HOME: home, ...homeAt(home) } }))),
    Effect.provide(
      Logger.replace(
        Logger.defaultLogger,
        Logger.make(({ message }) => system.logged.push(String(message))),
      ),
    ),
    Effect.withClock(clock),
    Effect.runFork,
  )
  onTestFinished(() => Effect.runPromise(Fiber.interrupt(fiber)))
  await clock.pass(0)

  return {
    home,
    clock,
    system,
    opened,
    titles: () => [...system.showing].map(({ title }) => title),
    stored: (type) => stored({ home }, type),
    async append(...events) {
      appendEvents(
        home,
        events.map((event) => ({ at: clock.now(), ...event })),
      )
      loop.nudge()
      await untilIdle()
    },
    async press(button) {
      system.shown.at(-1).press(button)
      await untilIdle()
      loop.nudge()
      await untilIdle()
    },
  }
}
