import { MINUTE_MS } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import * as Effect from "effect/Effect"
import { Caller } from "../process/caller.ts"
import { surviving } from "../process/log.ts"
import type { Present } from "./follower.ts"

/**
 * Notes the system's zone at the start and when it changes. It does not answer a zone that a command has
 * noted, or the two would take turns for ever under different values of TZ. It never ends.
 */
export const followZone = (latest: Effect.Effect<Present>) =>
  Effect.gen(function* () {
    const [ledger, caller] = [yield* Ledger, yield* Caller]
    let noted: string | undefined

    const note = Effect.gen(function* () {
      // Node keeps the zone that it started in until TZ is touched.
      if (process.env.TZ === undefined) delete process.env.TZ
      const zone = caller.zone()
      if (zone === noted) return
      const { now, context } = yield* latest
      const history = yield* ledger.history({ settings: context.settings, now, zone })
      if (history.pause) return
      if (!history.isZoneNoted || history.view.calendar.zone !== zone) {
        yield* ledger.append([{ type: "zone.changed", at: now, zone }])
      }
      noted = zone
    })
    return yield* Effect.forever(Effect.andThen(surviving("note the zone")(note), Effect.sleep(MINUTE_MS)))
  })
