import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api } from "@lull/client"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import type { PairingCodes } from "../extension/pairing.ts"

export const browsersHandlers = (codes: PairingCodes) =>
  HttpApiBuilder.group(Api, "browsers", (handlers) =>
    handlers.handle("code", () => Effect.map(Clock.currentTimeMillis, codes.issue)),
  )
