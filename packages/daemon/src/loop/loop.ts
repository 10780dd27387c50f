import { decide, MINUTE_MS, SECOND_MS } from "@lull/core/internal"
import { Ledger, type LedgerFailed } from "@lull/ledger"
import type {} from "@lull/operations"
import type { Presence } from "@lull/system"
import * as Clock from "effect/Clock"
import * as Context from "effect/Context"
import * as Deferred from "effect/Deferred"
import * as Effect from "effect/Effect"
import * as PubSub from "effect/PubSub"
import * as Queue from "effect/Queue"
import * as Stream from "effect/Stream"
import { followLedger, type Present } from "../follow/follower.ts"
import type { Services } from "../process/caller.ts"
import { surviving } from "../process/log.ts"
import { NOTHING_KNOWN, pollMsOf, signsOf } from "./presence.ts"
import { PULSE_MS, pulse } from "./pulse.ts"
import { record } from "./record.ts"
import { type Open, openSurfaces } from "./surfaces.ts"
import { tmuxKeys } from "./tmux-keys.ts"

/** For file systems that report no changes. A turn looks at every day's file, so it is not cheap. */
const POLL_MS = MINUTE_MS
/** A timer that is no later than this decides for the moment that it was set for, as a replay does. */
const ON_TIME_MS = 2 * SECOND_MS
/** One moment brings a call back, an offer and a summary at most. */
const MAX_ROUNDS = 4

type Read = (now: number) => Effect.Effect<Present, LedgerFailed>

export class Loop extends Context.Tag("@lull/daemon/Loop")<
  Loop,
  Effect.Effect.Success<ReturnType<typeof makeLoop>>
>() {}

/** Follows the ledger and appends what core decides. Nothing is told of a decision before it is stored. */
export const makeLoop = (readPresence: Effect.Effect<Presence>) =>
  Effect.gen(function* () {
    const [ledger, services, refresh] = [
      yield* Ledger,
      yield* Effect.context<Services>(),
      yield* followLedger,
    ]
    const [nudges, presents] = [yield* Queue.sliding<void>(1), yield* PubSub.sliding<Present>(1)]
    const first = yield* Deferred.make<Present>()
    const alone = (yield* Effect.makeSemaphore(1)).withPermits(1)
    const heart = pulse(yield* Clock.currentTimeMillis)
    const [surfaces, keysInTmux] = [openSurfaces(), tmuxKeys()]
    let [known, wakeAt] = [NOTHING_KNOWN, Infinity]
    let last: Present | undefined

    const nudge = () => void nudges.unsafeOffer()
    const latest = Effect.suspend(() => (last ? Effect.succeed(last) : first))

    /** Asks the system and tmux whether you are there, and writes that down as of `present`, or else of now. */
    const sense = (present?: Present) =>
      Effect.gen(function* () {
        const [presence, readAt] = [yield* readPresence, yield* Clock.currentTimeMillis]
        const asOf = present ?? { ...(yield* latest), now: readAt }
        const signs = signsOf(known, presence, readAt, asOf)
        known = signs.known
        return yield* record([...signs.events, ...(yield* keysInTmux(asOf))])
      })

    const settle = (read: Read, from: Present) =>
      Effect.gen(function* () {
        const decisionOn = ({ state, now, context, pause }: Present) =>
          pause ? { events: [], wakeAt: Infinity } : decide(state, now, context)
        let present = from
        let decision = decisionOn(present)
        const decideAgain = Effect.map(read(from.now), (next) => {
          present = next
          decision = decisionOn(next)
        })
        // You may be typing just now.
        if (decision.events.length > 0 && (yield* sense(present)) > 0) yield* decideAgain
        for (let round = 0; decision.events.length > 0 && round < MAX_ROUNDS; round++) {
          yield* ledger.append(decision.events)
          yield* decideAgain
        }
        wakeAt = Math.min(decision.events.length > 0 ? Infinity : decision.wakeAt, present.changesAt)
        return present
      })

    const turn = Effect.gen(function* () {
      // Forgotten first, so that a turn that fails is not tried again at once.
      let dueAt = wakeAt
      wakeAt = Infinity
      let [read, now] = [yield* refresh, yield* Clock.currentTimeMillis]
      heart.beat(now)
      // Nothing may be decided without the gap, which may also have changed earlier days.
      if ((yield* record(heart.takeGaps())) > 0)
        [read, now] = [yield* refresh, yield* Clock.currentTimeMillis]
      for (; dueAt < now && now - dueAt < ON_TIME_MS; dueAt = wakeAt) yield* settle(read, yield* read(dueAt))

      let present = yield* read(now)
      if (!present.pause && (yield* record(surfaces.eventsFor(present))) > 0) present = yield* read(now)
      last = yield* settle(read, present)
      yield* Deferred.succeed(first, last)
      yield* presents.publish(last)
      return last
    }).pipe(alone, Effect.provide(services))

    const deciding = Effect.gen(function* () {
      yield* surviving("follow the ledger")(turn)
      const waitMs = Math.min(wakeAt - (yield* Clock.currentTimeMillis), POLL_MS)
      if (waitMs > 0) yield* Effect.timeoutOption(nudges.take, waitMs)
    })

    const sensing = Effect.gen(function* () {
      if (!(yield* latest).pause) yield* surviving("note your presence")(sense())
      yield* Effect.sleep(pollMsOf(known, yield* latest))
    })

    const beating = Effect.gen(function* () {
      yield* Effect.sleep(PULSE_MS)
      if (heart.beat(yield* Clock.currentTimeMillis) === "jumped") nudge()
    })

    return {
      /** It never ends. */
      run: Effect.all([deciding, sensing, beating].map(Effect.forever), { concurrency: "unbounded" }),
      /** Says that something may have changed. */
      nudge,
      /** The present as of the last turn. */
      latest,
      /** The present after the next turn. */
      next: Effect.scoped(Effect.flatten(presents.subscribe)),
      /** The present, with all that has been stored until now. The turn may have moved the timer. */
      fresh: Effect.ensuring(turn, Effect.sync(nudge)),
      /** The present after each turn. A slow reader misses some, but never the last. */
      changes: Stream.unwrapScoped(
        Effect.map(presents.subscribe, (next) => Stream.concat(latest, Stream.fromQueue(next))),
      ),
      hasRoom: () => !surfaces.isFull(),
      /** Takes a surface for closed until then, so that what is due for it waits. */
      setAside: (instance: string, until: number) => Effect.sync(() => surfaces.setAside(instance, until)),
      /** A place for notices, until the scope closes. */
      attach: (surface: Open) =>
        Effect.acquireRelease(
          Effect.tap(
            Effect.sync(() => surfaces.add(surface)),
            nudge,
          ),
          (close) => Effect.andThen(Effect.sync(close), nudge),
        ),
    }
  })
