import type { ExtensionState } from "@lull/client"
import { reducers, SECOND_MS } from "@lull/core/internal"
import { type Browser, listBrowsers } from "@lull/operations"
import * as Clock from "effect/Clock"
import * as Effect from "effect/Effect"
import * as Stream from "effect/Stream"
import type { Present } from "../follow/follower.ts"
import { States } from "../http/states.ts"
import { Loop } from "../loop/loop.ts"
import { Phone } from "../phone/phone.ts"
import { operation } from "../process/caller.ts"

/** Chrome ends a service worker that has heard nothing for 30 s. */
const KEEP_AWAKE_MS = 15 * SECOND_MS

/** The part of the present that a browser may see. */
export const stateFor = ({ id }: Browser, present: Present) =>
  Effect.gen(function* () {
    const { now, stretchMs, intervalMs, agents, surfaces, breaks, notice, paused, strict } =
      yield* (yield* States).of(present)
    const { judging, phoneUrl } = yield* (yield* Phone).current
    const isShownHere =
      notice?.instance === id && ["offer", "call-back", "walk", "return"].includes(notice.kind)
    return {
      now,
      stretchMs,
      intervalMs,
      agents: agents.map(({ counters: _, name: _name, ...agent }) => agent),
      surfaces,
      breaks,
      notice: isShownHere ? notice : null,
      isPaused: paused !== null,
      strict,
      judging,
      phoneUrl: strict.lock ? phoneUrl : null,
    } satisfies ExtensionState
  })

/** The last turn's present, moved on to now. A turn of its own would cost far more. */
const movedOn = Effect.gen(function* () {
  const present = yield* (yield* Loop).latest
  const now = Math.max(present.now, yield* Clock.currentTimeMillis)
  return { ...present, now, view: reducers(present.context).view(present.state, now) }
})

/** The browser is a surface for as long as this runs. It ends once the browser is revoked. */
export const statesFor = (browser: Browser) =>
  Stream.unwrapScoped(
    Effect.gen(function* () {
      const [loop, phone] = [yield* Loop, yield* Phone]
      yield* loop.attach({ surface: "browser", instance: browser.id })
      const causes: Stream.Stream<unknown>[] = [loop.changes, phone.changes, Stream.tick(KEEP_AWAKE_MS)]
      return Stream.mergeAll(causes, { concurrency: "unbounded", bufferSize: 1 }).pipe(
        Stream.mapEffect(() => operation(listBrowsers)),
        Stream.takeWhile((paired) => paired.some(({ id }) => id === browser.id)),
        Stream.mapEffect(() => Effect.flatMap(movedOn, (present) => stateFor(browser, present))),
      )
    }),
  )
