import type { Judging } from "@lull/client/extension"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as Stream from "effect/Stream"

export type PhoneState = { readonly judging: Judging | null; readonly phoneUrl: string | null }

/** The phone page of strict mode, as the browser needs to know it. */
export class Phone extends Context.Tag("@lull/daemon/Phone")<
  Phone,
  { readonly current: Effect.Effect<PhoneState>; readonly changes: Stream.Stream<void> }
>() {
  /** `folder` holds the bundles. It needs Loop, Ledger and Host, and must be built only once. */
  static readonly live = (_folder: string) =>
    Layer.succeed(Phone, {
      current: Effect.succeed({ judging: null, phoneUrl: null }),
      changes: Stream.never,
    })
}
