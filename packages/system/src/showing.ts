import * as Effect from "effect/Effect"
import type { ProgramFailed } from "./program.ts"
import { type Notice, type Notifier, NotifyFailed } from "./system.ts"

/** Ends a notice when its time is up, whatever the system's program does. */
export const untilTimeout =
  (show: (notice: Notice) => Effect.Effect<string | null, ProgramFailed>): Notifier["notify"] =>
  (notice) =>
    Effect.suspend(() => show(notice)).pipe(
      Effect.timeoutTo({ duration: notice.timeoutMs, onSuccess: (id) => id, onTimeout: () => null }),
      Effect.mapError(({ reason }) => new NotifyFailed({ reason })),
    )
