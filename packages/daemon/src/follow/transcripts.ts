import { MINUTE_MS, SECOND_MS, type Settings } from "@lull/core/internal"
import { Host, importAll } from "@lull/operations"
import * as Cause from "effect/Cause"
import * as Effect from "effect/Effect"
import { surviving } from "../process/log.ts"
import type { Present } from "./follower.ts"
import { HeavyWork } from "./heavy-work.ts"

/** The least time between two looks, and the most of a core that looking may take. */
const PACES = {
  lively: { everyMs: 2 * SECOND_MS, share: 0.02 },
  quiet: { everyMs: 30 * SECOND_MS, share: 0.0005 },
}
/** However many transcripts there are, an agent without hooks is noticed within this. */
const LONGEST_WAIT_MS = 2 * MINUTE_MS
/** A transcript that has changed is likely to change again within this. */
const LIVELY_MS = 30 * SECOND_MS
/** More than agents write between two looks, so this is a backlog. */
const SMALL_IMPORT_BYTES = 4 * 1024 * 1024

class Backlog extends Error {}

/** An import can be dropped at any point, and the next one doubles nothing. */
function refuseBacklog(_readBytes: number, totalBytes: number) {
  if (totalBytes > SMALL_IMPORT_BYTES) throw new Backlog()
}

/** Imports what agents write, at a pace that follows their work. It never ends. */
export const followTranscripts = ({ latest, next }: Record<"latest" | "next", Effect.Effect<Present>>) =>
  Effect.gen(function* () {
    const [{ env }, heavily] = [yield* Host, yield* HeavyWork]
    let [lookedAt, changedAt, costMs] = [-Infinity, -Infinity, 0]

    const look = (settings: Settings) =>
      importAll({ env, excludePaths: settings.excludePaths, onProgress: refuseBacklog }).pipe(
        Effect.tap(({ filesRead }) => {
          if (filesRead > 0) changedAt = performance.now()
          else costMs = performance.now() - lookedAt
        }),
        Effect.catchAllCause((cause) =>
          Cause.squash(cause) instanceof Backlog
            ? heavily({ kind: "import", settings })
            : Effect.failCause(cause),
        ),
        surviving("import transcripts"),
      )

    function waitMsIn({ view, context, pause }: Present): number {
      if (pause || !context.settings.import.auto) return Infinity
      const isLively =
        performance.now() - changedAt < LIVELY_MS || view.sessions.some(({ state }) => state !== "done")
      const { everyMs, share } = isLively ? PACES.lively : PACES.quiet
      return lookedAt + Math.min(Math.max(everyMs, costMs / share), LONGEST_WAIT_MS) - performance.now()
    }

    for (;;) {
      const present = yield* latest
      const waitMs = waitMsIn(present)
      if (waitMs > 0) yield* Effect.timeoutOption(next, waitMs)
      else {
        lookedAt = performance.now()
        yield* look(present.context.settings)
      }
    }
  })
