// The payloads under /extension. They are no group of `Api`, since its token must not be asked for there.
import { WAYS_OUT } from "@lull/core/internal"
import * as Schema from "effect/Schema"
import { EXTENSION_ACTIONS, type ExtensionRequests, PRESENCES } from "../extension.ts"
import { Seconds } from "./breaks.ts"
import { optional, STRICT } from "./fields.ts"

export const EXTENSION_PAYLOADS: {
  readonly [Name in keyof ExtensionRequests]: Schema.Schema<ExtensionRequests[Name]>
} = {
  pair: Schema.Struct({ code: Schema.String }).annotations(STRICT),
  presence: Schema.Struct({ presence: Schema.Literal(...PRESENCES) }).annotations(STRICT),
  act: Schema.Struct({
    action: Schema.Literal(...EXTENSION_ACTIONS),
    seconds: optional(Seconds),
  }).annotations(STRICT),
  lock: Schema.Struct({ way: Schema.Literal(...WAYS_OUT), lockAt: Schema.Number }).annotations(STRICT),
}
