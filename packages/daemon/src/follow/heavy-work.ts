// A process keeps much of the memory that it has once needed. So a child does the big jobs, and leaves
// their results in the ledger and its snapshots.
import { MINUTE_MS } from "@lull/core/internal"
import { Settings } from "@lull/core/schema"
import { Ledger } from "@lull/ledger"
import { importAll, tidy } from "@lull/operations"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Schema from "effect/Schema"
import { Caller, operation } from "../process/caller.ts"
import { surviving } from "../process/log.ts"
import { outputOf } from "./child.ts"

/** Several years take less. */
const PATIENCE_MS = 10 * MINUTE_MS

export const Job = Schema.Struct({ kind: Schema.Literal("fold", "import", "tidy"), settings: Settings })
export type Job = typeof Job.Type

export class HeavyWork extends Context.Tag("@lull/daemon/HeavyWork")<
  HeavyWork,
  (job: Job) => Effect.Effect<void>
>() {}

/** Runs a job by a command that hands it to `doJob`. */
export const inChild =
  (args: readonly string[]): HeavyWork["Type"] =>
  (job) =>
    outputOf(args, job).pipe(Effect.timeout(PATIENCE_MS), surviving(`${job.kind} in a child process`))

export const doHeavyWork = ({ kind, settings }: Job) =>
  Effect.gen(function* () {
    const { zone } = yield* Caller
    if (kind === "import") yield* operation(importAll, { excludePaths: settings.excludePaths })
    if (kind === "tidy") yield* operation(tidy)
    const now = yield* Clock.currentTimeMillis
    yield* (yield* Ledger).history({ settings, now, zone: zone() })
  })
