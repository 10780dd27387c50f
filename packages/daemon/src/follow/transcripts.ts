import { type Found, foldersInUse, usualPlaces } from "@lull/agents/internal"
import { MINUTE_MS, SECOND_MS, type Settings } from "@lull/core/internal"
import { Backlog, importAll, refuseBacklog } from "@lull/operations"
import * as Effect from "effect/Effect"
import * as Queue from "effect/Queue"
import { Caller, operation } from "../process/caller.ts"
import { surviving } from "../process/log.ts"
import type { Present } from "./follower.ts"
import { HeavyWork } from "./heavy-work.ts"
import { watchTranscripts } from "./watch-transcripts.ts"

/** The least time between two looks, and the most of a core that looking may take. */
const PACES = {
  /** Just after a change. A turn's end is known only once its file has been still for a moment. */
  eager: { everyMs: SECOND_MS / 2, share: 0.05 },
  /** For file systems that report no changes. */
  lively: { everyMs: 2 * SECOND_MS, share: 0.01 },
  quiet: { everyMs: 30 * SECOND_MS, share: 0.0005 },
}
const EAGER_MS = 3 * SECOND_MS
/** A transcript that has changed is likely to change again within this. */
const LIVELY_MS = 30 * SECOND_MS
/** However many transcripts there are, an agent without hooks is noticed within this. */
const LONGEST_WAIT_MS = 2 * MINUTE_MS

/** Imports what agents write, at a pace that follows their work. It never ends. */
export const followTranscripts = ({ latest, next }: Record<"latest" | "next", Effect.Effect<Present>>) =>
  Effect.gen(function* () {
    const [{ env }, heavily, changes] = [yield* Caller, yield* HeavyWork, yield* Queue.sliding<void>(1)]
    let [lookedAt, changedAt, costMs] = [-Infinity, -Infinity, 0]
    function onChange() {
      changedAt = performance.now()
      changes.unsafeOffer()
    }
    const watcher = yield* Effect.acquireRelease(
      Effect.sync(() => watchTranscripts(onChange)),
      ({ close }) => Effect.sync(close),
    )
    const onFound = (files: readonly Found[]) => {
      const places = usualPlaces(env)
      watcher.follow(places, foldersInUse(files, places))
    }

    const look = (settings: Settings) =>
      operation(importAll, { excludePaths: settings.excludePaths, onProgress: refuseBacklog, onFound }).pipe(
        Effect.tap(({ filesRead }) => {
          if (filesRead > 0) changedAt = Math.max(changedAt, lookedAt)
          else costMs = performance.now() - lookedAt
        }),
        Effect.catchIf(
          ({ cause }) => cause instanceof Backlog,
          () => heavily({ kind: "import", settings }),
        ),
        surviving("import transcripts"),
      )

    function waitMsIn({ view, context, pause }: Present): number {
      if (pause || !context.settings.import.auto) return Infinity
      const isLively = lookedAt - changedAt < LIVELY_MS || view.sessions.some(({ state }) => state !== "done")
      const { everyMs, share } =
        lookedAt - changedAt < EAGER_MS ? PACES.eager : isLively ? PACES.lively : PACES.quiet
      return lookedAt + Math.min(Math.max(everyMs, costMs / share), LONGEST_WAIT_MS) - performance.now()
    }

    for (;;) {
      const present = yield* latest
      const waitMs = waitMsIn(present)
      if (waitMs > 0) yield* Effect.timeoutOption(Effect.race(next, changes.take), waitMs)
      else {
        lookedAt = performance.now()
        yield* look(present.context.settings)
      }
    }
  })
