import * as HttpApiBuilder from "@effect/platform/HttpApiBuilder"
import * as HttpServer from "@effect/platform/HttpServer"
import { type Address, Api, type Health } from "@lull/client"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import { eegHandlers } from "../eeg/handlers.ts"
import { pairingCodes } from "../extension/pairing.ts"
import { extensionRoutes } from "../extension/routes.ts"
import { breaksHandlers } from "./breaks.ts"
import { browsersHandlers } from "./browsers.ts"
import { checksHandlers } from "./checks.ts"
import { daemonHandlers } from "./daemon.ts"
import { eraseHandlers } from "./erase.ts"
import { eventsHandlers } from "./events.ts"
import { focusHandlers } from "./focus.ts"
import { onlyLocal, requireToken } from "./guard.ts"
import { historyHandlers } from "./history.ts"
import { loginFor } from "./login.ts"
import { withPage } from "./page.ts"
import { askingChildren } from "./questions.ts"
import { routinesHandlers } from "./routines.ts"
import { settingsHandlers } from "./settings.ts"
import { setupHandlers } from "./setup.ts"
import { stateHandlers } from "./state.ts"
import { States } from "./states.ts"

type Served = {
  readonly address: Address
  readonly health: Health
  readonly folder: string
  readonly jobArgs: readonly string[]
  readonly stop: Effect.Effect<unknown>
}

/** Answers the API, and serves the dashboard, on a server that already listens. */
export function serveApi({ address: { port, token }, health, folder, jobArgs, stop }: Served) {
  const login = loginFor(token)
  const codes = pairingCodes(port)
  const serving = Effect.map(extensionRoutes(codes), (extension) =>
    HttpApiBuilder.serve((api) => onlyLocal(port)(withPage(api, { folder, logIn: login.trade, extension }))),
  )
  return Layer.unwrapEffect(serving).pipe(
    Layer.provide(HttpApiBuilder.api(Api)),
    Layer.provide([
      daemonHandlers(health, stop),
      stateHandlers,
      eventsHandlers,
      breaksHandlers,
      checksHandlers,
      browsersHandlers(codes),
      login.handlers,
      historyHandlers,
      focusHandlers,
      eegHandlers,
      eraseHandlers,
      routinesHandlers,
      settingsHandlers,
      setupHandlers({ folder, version: health.version }),
    ]),
    Layer.provide([requireToken(token), States.live, askingChildren(jobArgs), HttpServer.layerContext]),
  )
}
