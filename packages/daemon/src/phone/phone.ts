import type { Judging } from "@lull/client"
import { answerLock, type LullEvent } from "@lull/core/internal"
import { Ledger } from "@lull/ledger"
import { statusOf } from "@lull/operations"
import type { Judgement } from "@lull/verifier"
import * as Context from "effect/Context"
import * as Effect from "effect/Effect"
import * as Layer from "effect/Layer"
import * as PubSub from "effect/PubSub"
import * as Runtime from "effect/Runtime"
import * as Stream from "effect/Stream"
import type { Present } from "../follow/follower.ts"
import { Loop } from "../loop/loop.ts"
import { record } from "../loop/record.ts"
import { Caller } from "../process/caller.ts"
import { surviving } from "../process/log.ts"
import type { Station } from "./station.ts"

export type PhoneState = { readonly judging: Judging | null; readonly phoneUrl: string | null }

const OFF: PhoneState = { judging: null, phoneUrl: null }

/** Stores a verdict, and says whether it lifted the lock. One that comes after the lock's end lifts nothing. */
const store = (lockAt: number, { verdict, gate, tookMs }: Judgement) =>
  Effect.gen(function* () {
    const loop = yield* Loop
    const { state, now, context } = yield* loop.fresh
    const judged: LullEvent = { type: "photo.judged", at: now, verdict, tookMs, ...(gate && { gate }) }
    const answer = answerLock(state, { way: "photo", lockAt, canJudge: true }, now, context)
    const lifting = verdict === "passed" && "events" in answer ? answer.events : []
    const count = yield* record([judged, ...lifting])
    loop.nudge()
    return count > 1
  }).pipe(Effect.tapErrorCause((cause) => Effect.logWarning("Could not store a verdict", cause)))

const make = (folder: string) =>
  Effect.gen(function* () {
    const [loop, { home }, { env }] = [yield* Loop, yield* Ledger, yield* Caller]
    const run = Runtime.runPromise(yield* Effect.runtime<Loop | Ledger | Caller>())
    const changed = yield* PubSub.sliding<void>(1)
    const onChange = () => void run(changed.publish())
    let station: Station | undefined

    function callBackOf(present: Present) {
      const notice =
        present.view.notice?.kind === "call-back" && statusOf(home, env, { ...present, paused: null }).notice
      return notice ? { at: notice.at, title: notice.title, body: notice.body } : null
    }

    function close() {
      if (!station) return
      station.close()
      station = undefined
      onChange()
    }

    async function follow(present: Present) {
      if (!present.context.settings.strict.enabled) return close()
      // TLS and the verifier are set up only for those who use them.
      station ??= (await import("./station.ts")).openStation(present, {
        home,
        folder,
        ollamaHost: env.OLLAMA_HOST,
        onChange,
        callBackOf,
        store: (lockAt, judged) => run(store(lockAt, judged)),
      })
      station.follow(present)
    }

    yield* Effect.addFinalizer(() => Effect.sync(close))
    yield* Effect.forkScoped(
      Stream.runForEach(loop.changes, (present) =>
        surviving("serve the phone page")(Effect.uninterruptible(Effect.promise(() => follow(present)))),
      ),
    )
    return { current: Effect.sync(() => station?.state() ?? OFF), changes: Stream.fromPubSub(changed) }
  })

/** The phone page of strict mode, as the browser needs to know it. */
export class Phone extends Context.Tag("@lull/daemon/Phone")<
  Phone,
  { readonly current: Effect.Effect<PhoneState>; readonly changes: Stream.Stream<void> }
>() {
  /** `folder` holds the bundles. */
  static readonly live = (folder: string) => Layer.scoped(Phone, make(folder))
}
