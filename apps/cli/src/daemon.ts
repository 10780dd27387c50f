// `lull daemon run`. It has a bundle of its own, so that a process that stays holds none of the commands.

import { text } from "node:stream/consumers"
import { doJob, runDaemon, type Services, services } from "@lull/daemon"
import { awaited } from "@lull/system"
import * as Effect from "effect/Effect"
import { tuneForOneJob } from "./engine.ts"
import { run } from "./run.ts"
import { leaveQuietlyOnClosedPipe, print } from "./terminal/output.ts"

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"]

const signalled = Effect.async<void>((resume) => {
  for (const signal of SIGNALS) process.once(signal, () => resume(Effect.void))
})

const daemon = runDaemon({
  version: LULL_VERSION,
  folder: __dirname,
  jobArgs: [...process.argv.slice(1, 2), "daemon", "job"],
  onReady: (port) => print(`The daemon listens on port ${port}. Ctrl-C stops it.`),
}).pipe(
  // That is no failure, or a service manager would start it again and again.
  Effect.catchTag("AlreadyRunning", () => Effect.sync(() => print("The daemon is already running."))),
  Effect.raceFirst(signalled),
)

const job = Effect.sync(tuneForOneJob).pipe(
  Effect.andThen(Effect.promise(() => text(process.stdin))),
  Effect.flatMap(doJob),
  Effect.map(print),
)

leaveQuietlyOnClosedPipe()
const work: Effect.Effect<void, unknown, Services> = process.argv[3] === "job" ? job : daemon
void run((caller) => awaited(Effect.provide(work, services(caller))))
