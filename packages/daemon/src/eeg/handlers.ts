import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import { Api } from "@lull/client"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { Headset } from "./headset.ts"

export const eegHandlers = HttpApiBuilder.group(Api, "eeg", (handlers) =>
  Effect.map(Headset, ({ status, reconnect, play }) =>
    handlers
      .handle("status", () => status)
      .handle("reconnect", () => reconnect)
      .handle("play", ({ payload }) => play(payload.path, payload.frontal)),
  ),
).pipe(Layer.provide(Headset.live))
