import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import * as HttpServer from "@effect/platform/HttpServer"
import { type Address, Api, type Health } from "@lull/client"
import type * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { breaksHandlers } from "./breaks.ts"
import { daemonHandlers } from "./daemon.ts"
import { eventsHandlers } from "./events.ts"
import { onlyLocal, requireToken } from "./guard.ts"
import { stateHandlers } from "./state.ts"
import { States } from "./states.ts"

/** Answers the API on a server that already listens. */
export const serveApi = ({ port, token }: Address, health: Health, stop: Effect.Effect<unknown>) =>
  HttpApiBuilder.serve(onlyLocal(port)).pipe(
    Layer.provide(HttpApiBuilder.api(Api)),
    Layer.provide([daemonHandlers(health, stop), stateHandlers, eventsHandlers, breaksHandlers]),
    Layer.provide([requireToken(token), States.live, HttpServer.layerContext]),
  )
