import { SECOND_MS } from "@lull/core/internal"
import { BATCH_MS, type Batcher, type Clock } from "./batcher.ts"

/** Signs this far apart keep desk time running while you read. */
const SIGN_EVERY_MS = 20 * SECOND_MS
/** Time enough to place the cursor and reach for the paste key. */
const JUST_NOW_MS = 5 * SECOND_MS

export type Presence = ReturnType<typeof presence>

/** Keeps track of what you do yourself, and gives the signs that you are there. */
export function presence(clock: Clock, batch: Batcher, instance: string) {
  let activeAt = -Infinity
  let keyAt = -Infinity
  let signAt = -Infinity
  // A clock that steps back must not silence the signs until it has caught up.
  const since = (at: number) => Math.abs(clock.now() - at)

  function sign() {
    signAt = activeAt = clock.now()
    batch.put({ type: "user.acted", at: signAt, surface: "editor", instance })
  }

  return {
    sign,
    /** You did something other than type. */
    acted() {
      activeAt = clock.now()
      if (since(signAt) >= SIGN_EVERY_MS) sign()
    },
    /** You typed, which is a sign in itself. The first key after a pause goes out at once. */
    typed() {
      const isFirst = since(keyAt) >= BATCH_MS
      keyAt = signAt = activeAt = clock.now()
      if (isFirst) batch.flush()
    },
    wereJustActive: () => since(activeAt) <= JUST_NOW_MS,
  }
}
