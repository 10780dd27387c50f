import { MINUTE_MS, SECOND_MS, type Settings } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Fiber from "effect/Fiber"
import { Host } from "../host.ts"
import { currentSettings } from "../settings.ts"
import type { Channel } from "./channel.ts"
import { desktop } from "./desktop.ts"
import { noteHealth } from "./health.ts"
import { channelsIn } from "./list.ts"
import { plainMessage } from "./message.ts"

const TEST = {
  title: "lull can reach you",
  body: "A call back will come this way.",
  buttons: [],
  timeoutMs: MINUTE_MS,
}
/** A notification that has not failed by now is showing. */
const SHOWING_MS = 700
const READING_MS = 5 * SECOND_MS

/** Every channel that can call you, and how it stands. */
export const currentChannels = Effect.gen(function* () {
  const [{ home }, { env }, settings] = [yield* Ledger, yield* Host, yield* currentSettings()]
  const calling = channelsIn({ home, env }).filter(({ show }) => show)
  return yield* Effect.forEach(calling, (channel) =>
    Effect.map(channel.readiness(settings), (readiness) => ({ channel, ...readiness })),
  )
})

/** Sends a test. At the desk it shows until the scope ends. Only the user can say whether it arrived. */
export const tryChannel = (channel: Channel, given?: Settings) =>
  Effect.gen(function* () {
    const [{ home }, now] = [yield* Ledger, yield* Clock.currentTimeMillis]
    const settings = given ?? (yield* currentSettings())
    const message = plainMessage("test", now, { ...TEST, sound: settings.notices.sound })
    const sent = Fiber.join(
      yield* Effect.forkScoped(channel.show?.(message, settings) ?? Effect.succeed(null)),
    )
    yield* Effect.tapBoth(
      typeof channel.takes === "string"
        ? Effect.asVoid(sent)
        : Effect.asVoid(Effect.timeoutOption(sent, SHOWING_MS)),
      {
        onSuccess: () => Effect.sync(() => noteHealth(home, channel, { workedAt: now, fault: undefined })),
        onFailure: ({ reason }) => Effect.sync(() => noteHealth(home, channel, { fault: reason })),
      },
    )
  })

/** Shows a test on the desktop for long enough to read it. Gives why it could not, or null. */
export const tryDesktop = Effect.gen(function* () {
  const [{ home }, { env }, settings] = [yield* Ledger, yield* Host, yield* currentSettings()]
  const channel = desktop({ home, env })
  const { state, detail, mend } = yield* channel.readiness(settings)
  if (state === "absent" || state === "off") return mend ? `${detail}: ${mend}` : detail
  return yield* tryChannel(channel, settings).pipe(
    Effect.andThen(Effect.as(Effect.sleep(READING_MS), null)),
    Effect.scoped,
    Effect.catchTag("NotifyFailed", ({ reason }) => Effect.succeed(reason)),
  )
})
