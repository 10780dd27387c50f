import { MINUTE_MS } from "@lull/core/internal"
import { isUntidy } from "@lull/operations"
import * as Effect from "effect/Effect"
import { operation } from "../process/caller.ts"
import { surviving } from "../process/log.ts"
import type { Present } from "./follower.ts"
import { HeavyWork } from "./heavy-work.ts"

/** Readers leave out what is erased at once, so the files can wait this long. */
const LOOK_EVERY_MS = 5 * MINUTE_MS

/** Applies retention, and sweeps this machine's files of what others have erased. It never ends. */
export const keepTidy = (latest: Effect.Effect<Present>) =>
  Effect.gen(function* () {
    if (yield* operation(isUntidy))
      yield* (yield* HeavyWork)({ kind: "tidy", settings: (yield* latest).context.settings })
  }).pipe(surviving("remove what is erased"), Effect.andThen(Effect.sleep(LOOK_EVERY_MS)), Effect.forever)
