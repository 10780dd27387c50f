import { rmSync } from "node:fs"
import { join } from "node:path"
import * as HttpServer from "@effect/platform/HttpServer"
import { dashboardLink, listingPath } from "@lull/client/node"
import { MINUTE_MS } from "@lull/core/internal"
import { neverMake, onDisk, replaceFile } from "@lull/ledger/internal"
import { channelsIn, currentSettings } from "@lull/operations"
import { systemFor } from "@lull/system"
import * as Clock from "effect/Clock"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { serveChannels } from "./channels/serve.ts"
import { HeavyWork, inChild } from "./follow/heavy-work.ts"
import { followHosts } from "./follow/hosts.ts"
import { followSteps } from "./follow/steps.ts"
import { keepTidy } from "./follow/tidy.ts"
import { followTranscripts } from "./follow/transcripts.ts"
import { watchHome } from "./follow/watch.ts"
import { followZone } from "./follow/zone.ts"
import { serveApi } from "./http/server.ts"
import { Loop, makeLoop } from "./loop/loop.ts"
import { record } from "./loop/record.ts"
import { Phone } from "./phone/phone.ts"
import { appendingIf, Caller, operation } from "./process/caller.ts"
import { claim } from "./process/claim.ts"
import { logTo, surviving } from "./process/log.ts"

export type DaemonOptions = {
  readonly version: string
  /** Where the bundles and the built views are. */
  readonly folder: string
  /** Node's arguments for a process that hands its stdin to `doJob`. */
  readonly jobArgs: readonly string[]
  /** Called once it answers. */
  readonly onReady: (port: number) => void
}

/** Runs until it is asked to stop or its home is deleted. It fails with `AlreadyRunning` if there is another. */
export const runDaemon = ({ version, folder, jobArgs, onReady }: DaemonOptions) =>
  Effect.gen(function* () {
    const [{ home, env }, startedAt] = [yield* Caller, yield* Clock.currentTimeMillis]
    const { ports } = yield* operation(currentSettings)
    const { server, listing, isHeld } = yield* claim(home, version, ports.daemon)
    neverMake(home)
    const stopped = yield* Deferred.make<void>()
    const stop = () => Deferred.unsafeDone(stopped, Effect.void)
    const system = systemFor(env)

    function mayAppend() {
      // A home that was made anew may have a daemon of its own.
      if (isHeld()) return true
      stop()
      return false
    }

    const signOff = Effect.gen(function* () {
      yield* record([{ type: "surface.detached", at: yield* Clock.currentTimeMillis }])
      yield* onDisk(home, () => rmSync(listingPath(home), { force: true }))
      yield* Effect.log("Stopped")
    })

    yield* Effect.gen(function* () {
      yield* Effect.addFinalizer(() => surviving("sign off")(Effect.when(signOff, isHeld)))
      const loop = yield* makeLoop(system.presence)
      const health = { pid: listing.pid, version, startedAt }
      const api = serveApi({ ...listing, health, folder, stop: Effect.sync(stop) }, jobArgs)
      yield* Effect.provideService(Layer.build(Layer.provide(api, Phone.live(folder))), Loop, loop)
      const expectStep = yield* watchHome(home, () => (isHeld() ? loop.nudge() : stop()))
      yield* onDisk(home, () => replaceFile(listingPath(home), `${JSON.stringify(listing)}\n`))
      yield* Effect.log(`Started ${version} as process ${listing.pid} on port ${listing.port}`)
      onReady(listing.port)

      const openView = (path: string) =>
        Effect.flatMap(dashboardLink(listing), (link) => system.open(`${link}&view=${path}`))
      const untilHomeless = Effect.repeat(Effect.sleep(MINUTE_MS), { while: isHeld })
      const work = Effect.all(
        [
          loop.run,
          serveChannels(
            channelsIn({ home, env, command: [process.execPath, join(folder, "lull.cjs")] }),
            openView,
          ),
          followZone(loop.latest),
          followTranscripts(loop),
          followHosts(loop),
          followSteps(home, isHeld, expectStep),
          keepTidy(loop.latest),
        ],
        { concurrency: "unbounded" },
      )
      yield* Effect.raceFirst(
        Effect.provideService(work, Loop, loop),
        Effect.raceFirst(stopped, untilHomeless),
      )
    }).pipe(
      Effect.scoped,
      // What was under way when the home went fails for that reason alone.
      Effect.catchAllCause((cause) => Effect.when(Effect.failCause(cause), isHeld)),
      Effect.tapDefect((cause) => Effect.logError("Ended by a fault", cause)),
      Effect.provideService(HttpServer.HttpServer, server),
      appendingIf(mayAppend),
      Effect.provideService(HeavyWork, inChild(jobArgs)),
      Effect.provide(logTo(home)),
    )
  }).pipe(Effect.scoped)
