// The paired browser that makes a request, and its part of the state.
import { type Browser, browserWith } from "@lull/operations"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import { givenToken } from "../http/guard.ts"
import { type Fault, Refused } from "../http/refused.ts"
import { requireRoom } from "../http/state-stream.ts"
import { Loop } from "../loop/loop.ts"
import { operation } from "../process/caller.ts"
import { stateFor, statesFor } from "./state.ts"

const NOT_PAIRED = "This browser is not paired. `lull browser pair` gives a code."

export const pairedBrowser = Effect.gen(function* () {
  const token = yield* givenToken
  const browser = token === "" ? undefined : yield* operation(browserWith, token)
  return browser ?? (yield* new Refused({ status: 401, message: NOT_PAIRED }))
})

/** The work is finished even if Chrome ends the worker that asked for it. */
export const thenBrowserState = <Needs>(work: (browser: Browser) => Effect.Effect<unknown, Fault, Needs>) =>
  Effect.gen(function* () {
    const browser = yield* pairedBrowser
    yield* Effect.uninterruptible(work(browser))
    return yield* stateFor(browser, yield* (yield* Loop).fresh)
  })

export const browserStream = Effect.gen(function* () {
  const states = statesFor(yield* pairedBrowser)
  yield* requireRoom
  return Stream.provideContext(states, yield* Effect.context<Stream.Stream.Context<typeof states>>())
})
